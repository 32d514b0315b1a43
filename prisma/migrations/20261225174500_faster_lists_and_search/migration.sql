-- An issue's text also says where it is and how it ranks, so that a search need not read the issue.
DROP INDEX "issue_contents_search";

ALTER TABLE "issue_contents" ADD COLUMN "projectId" UUID, ADD COLUMN "number" INTEGER,
    ADD COLUMN "draft" BOOLEAN, ADD COLUMN "totalScore" SMALLINT;

UPDATE "issue_contents" c
SET "projectId" = i."projectId", "number" = i."number", "draft" = i."draft", "totalScore" = i."totalScore"
FROM "issues" i WHERE i."id" = c."issueId";

ALTER TABLE "issue_contents" ALTER COLUMN "projectId" SET NOT NULL, ALTER COLUMN "number" SET NOT NULL,
    ALTER COLUMN "draft" SET NOT NULL;

CREATE INDEX "issue_contents_projectId_idx" ON "issue_contents"("projectId");

-- The text index is in 16 parts, by project, so that a search in one project reads one.
CREATE FUNCTION text_shard(project uuid) RETURNS int LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN uuid_hash(project) & 15;

CREATE STATISTICS "issue_contents_shards" ON (text_shard("projectId")) FROM "issue_contents";

DO $$ BEGIN
    FOR shard IN 0..15 LOOP
        -- Every search reads the list of pending entries whole, so it is kept short.
        EXECUTE format('CREATE INDEX %I ON issue_contents USING gin ("searchText" gin_trgm_ops)
            WITH (gin_pending_list_limit = 256) WHERE "isIndexed" AND text_shard("projectId") = %s',
            'issue_contents_search_' || shard, shard);
    END LOOP;
END $$;

-- Also all that the common filters and orders read, so that they leave the table alone.
DROP INDEX "issues_worst_first";
CREATE INDEX "issues_worst_first" ON "issues" ("projectId", "totalScore" DESC NULLS LAST, "number")
INCLUDE ("id", "draft", "status", "resolution", "sla", "completedDay", "created", "updated") WHERE NOT "draft";

CREATE INDEX "issues_open" ON "issues" ("projectId") WHERE "resolution" IS NULL AND NOT "draft";
CREATE INDEX "issues_tagged" ON "issues" ("projectId") WHERE "tags" <> '{}';

-- Adds issues to the rollups, or with a weight of -1 takes them out, and does the same with the history
-- of `replayed`. Its plans are kept, so it must not choose a scan that only suits small tables.
DROP FUNCTION roll_up(uuid[], int);

CREATE FUNCTION roll_up(ids uuid[], replayed uuid[], weight int) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
    INSERT INTO issue_counts ("projectId", status, resolution, "totalScore", sla, "completedDay", "discoveredAt", published, count)
    SELECT "projectId", status, resolution, "totalScore", sla, "completedDay", "discoveredAt", published, weight * count(*)
    FROM counts_by_issue WHERE "issueId" = ANY(ids) GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;

    IF cardinality(replayed) = 0 THEN RETURN; END IF;

    INSERT INTO issue_moves ("projectId", at, "notBefore", "notAfter", "isFirst", "oldResolution", "oldScore", resolution, score, count)
    SELECT "projectId", at, "notBefore", "notAfter", "isFirst", "oldResolution", "oldScore", resolution, score, weight * count(*)
    FROM moves_by_issue WHERE "issueId" = ANY(replayed) GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9;
END $$;
