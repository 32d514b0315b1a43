-- AlterTable
ALTER TABLE "issue_contents" ADD COLUMN     "isIndexed" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "issue_counts" (
    "id" BIGSERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "status" TEXT NOT NULL,
    "resolution" "Resolution",
    "totalScore" SMALLINT,
    "sla" DATE,
    "completedDay" DATE,
    "discoveredAt" DATE,
    "published" TIMESTAMPTZ(3),
    "count" INTEGER NOT NULL,
    "merged" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "issue_counts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "issue_moves" (
    "id" BIGSERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "notBefore" DATE,
    "notAfter" DATE,
    "isFirst" BOOLEAN NOT NULL,
    "oldResolution" "Resolution",
    "oldScore" SMALLINT,
    "resolution" "Resolution",
    "score" SMALLINT,
    "count" INTEGER NOT NULL,
    "merged" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "issue_moves_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "issue_counts_projectId_idx" ON "issue_counts"("projectId");

-- CreateIndex
CREATE INDEX "issue_moves_projectId_idx" ON "issue_moves"("projectId");

-- Every time zone's day begins on a quarter of an hour, so this keeps an instant's day in all of them.
CREATE FUNCTION quarter_hour(instant timestamptz) RETURNS timestamptz LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN date_bin('15 minutes', instant, TIMESTAMPTZ 'epoch');

-- What each issue adds to issue_counts. Of a completed issue's dates, only whether it was late is kept.
CREATE VIEW "counts_by_issue" AS
SELECT id AS "issueId", "projectId", status, resolution, "totalScore",
    CASE WHEN resolution IS NULL THEN sla WHEN sla IS NOT NULL THEN DATE 'epoch' END AS sla,
    CASE WHEN "completedDay" > sla THEN DATE 'epoch' + 1 WHEN "completedDay" IS NOT NULL THEN DATE 'epoch' END AS "completedDay",
    CASE WHEN resolution IS NULL THEN "discoveredAt" END AS "discoveredAt",
    CASE WHEN resolution IS NULL THEN quarter_hour(published) END AS published
FROM issues WHERE NOT draft;

-- What each issue adds to issue_moves: its history since it was published, replayed.
CREATE VIEW "moves_by_issue" AS
SELECT i.id AS "issueId", i."projectId", quarter_hour(changed.at) AS at,
    CASE WHEN changed."isFirst" THEN i."discoveredAt" END AS "notBefore",
    CASE WHEN step.opens THEN i."discoveredAt" WHEN changed."isFirst" AND i."discoveredAt" IS NOT NULL THEN i."completedDay" END AS "notAfter",
    step.opens AS "isFirst", changed."oldResolution",
    CASE WHEN changed."isFirst" THEN changed.score ELSE changed."oldScore" END AS "oldScore",
    CASE WHEN NOT step.opens THEN changed.resolution END AS resolution, changed.score
FROM issues i, LATERAL (
    SELECT c.at, row_number() OVER life = 1 AS "isFirst",
        lag(c.resolution) OVER life AS "oldResolution", lag(c."totalScore") OVER life AS "oldScore",
        c.resolution, c."totalScore" AS score
    FROM issue_changes c WHERE c."issueId" = i.id AND c.at >= i.published
    WINDOW life AS (ORDER BY c.id)
) changed, LATERAL (
    SELECT TRUE AS opens WHERE changed."isFirst"
    UNION ALL
    -- An issue that came from another tracker already completed was open there until that day.
    SELECT FALSE WHERE changed.resolution IS DISTINCT FROM changed."oldResolution"
        OR (NOT changed."isFirst" AND changed.score IS DISTINCT FROM changed."oldScore")
) step
WHERE NOT i.draft;

-- Adds issues to the rollups, or with a weight of -1 takes them out. Its plans are kept, so it must
-- not choose a scan that only suits the tables while they are small.
CREATE FUNCTION roll_up(ids uuid[], weight int) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
    INSERT INTO issue_counts ("projectId", status, resolution, "totalScore", sla, "completedDay", "discoveredAt", published, count)
    SELECT "projectId", status, resolution, "totalScore", sla, "completedDay", "discoveredAt", published, weight * count(*)
    FROM counts_by_issue WHERE "issueId" = ANY(ids) GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;

    INSERT INTO issue_moves ("projectId", at, "notBefore", "notAfter", "isFirst", "oldResolution", "oldScore", resolution, score, count)
    SELECT "projectId", at, "notBefore", "notAfter", "isFirst", "oldResolution", "oldScore", resolution, score, weight * count(*)
    FROM moves_by_issue WHERE "issueId" = ANY(ids) GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9;
END $$;

SELECT roll_up(array_agg(id), 1) FROM issues GROUP BY "projectId";

-- The default order of lists, in a project and across projects.
CREATE INDEX "issues_worst_first" ON "issues" ("projectId", "totalScore" DESC NULLS LAST, "number") INCLUDE ("id") WHERE NOT "draft";
CREATE INDEX "issues_worst_first_of_all" ON "issues" ("totalScore" DESC NULLS LAST, "number", "projectId") INCLUDE ("id") WHERE NOT "draft";
CREATE INDEX "issues_drafts" ON "issues" ("projectId") WHERE "draft";

-- All that the time to fix reads.
CREATE INDEX "issues_fixed" ON "issues" ("projectId", "completedDay") INCLUDE ("totalScore", "discoveredAt", "published", "sla", "id")
WHERE "resolution" = 'fixed' AND NOT "draft";

CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE INDEX "issue_contents_search" ON "issue_contents" USING gin ("searchText" gin_trgm_ops) WHERE "isIndexed";
CREATE INDEX "issue_contents_to_index" ON "issue_contents" ("issueId") WHERE NOT "isIndexed";
