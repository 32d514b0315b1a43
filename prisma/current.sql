-- Today's views and functions, for reading. `npm run migration:current` writes this file.
-- To change one, replace it in a new migration.

CREATE OR REPLACE FUNCTION public.address_of(written text)
 RETURNS inet
 LANGUAGE plpgsql
 IMMUTABLE STRICT
AS $function$
BEGIN
    RETURN written::inet;
EXCEPTION WHEN invalid_text_representation THEN
    RETURN NULL;
END $function$;

CREATE OR REPLACE FUNCTION public.audit_names(ids uuid[])
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_generic_plan'
 SET enable_seqscan TO 'off'
 SET jit TO 'off'
AS $function$
BEGIN
    RETURN (
        SELECT jsonb_strip_nulls(jsonb_object_agg(wanted, coalesce(
            (SELECT '#' || number FROM issues WHERE id = wanted),
            (SELECT name FROM projects WHERE id = wanted),
            (SELECT login FROM users WHERE id = wanted),
            (SELECT "fileName" FROM imports WHERE id = wanted),
            (SELECT name FROM user_groups WHERE id = wanted),
            (SELECT name FROM project_groups WHERE id = wanted),
            (SELECT name FROM checklists WHERE id = wanted),
            (SELECT title FROM checklist_items WHERE id = wanted)
        ))) FROM unnest(ids) wanted
    );
END $function$;

CREATE VIEW counts_by_issue AS
 SELECT id AS "issueId",
    "projectId",
    status,
    resolution,
    "totalScore",
        CASE
            WHEN resolution IS NULL THEN sla
            WHEN sla IS NOT NULL THEN '1970-01-01'::date
            ELSE NULL::date
        END AS sla,
        CASE
            WHEN "completedDay" > sla THEN '1970-01-01'::date + 1
            WHEN "completedDay" IS NOT NULL THEN '1970-01-01'::date
            ELSE NULL::date
        END AS "completedDay",
        CASE
            WHEN resolution IS NULL THEN "discoveredAt"
            ELSE NULL::date
        END AS "discoveredAt",
        CASE
            WHEN resolution IS NULL THEN quarter_hour(published)
            ELSE NULL::timestamp with time zone
        END AS published
   FROM issues
  WHERE NOT draft;

CREATE OR REPLACE FUNCTION public.highest_issue_number(project uuid)
 RETURNS integer
 LANGUAGE sql
 STABLE
AS $function$
    SELECT greatest("lastIssueNumber", (SELECT max(number) FROM issues WHERE "projectId" = project))
    FROM projects WHERE id = project
$function$;

CREATE OR REPLACE FUNCTION public.issue_numbers(ids uuid[])
 RETURNS integer[]
 LANGUAGE sql
 STABLE
AS $function$ SELECT ARRAY(SELECT number FROM issues WHERE id = ANY(ids)) $function$;

CREATE VIEW moves_by_issue AS
 SELECT i.id AS "issueId",
    i."projectId",
    quarter_hour(changed.at) AS at,
        CASE
            WHEN changed."isFirst" THEN i."discoveredAt"
            ELSE NULL::date
        END AS "notBefore",
        CASE
            WHEN step.opens THEN i."discoveredAt"
            WHEN changed."isFirst" AND i."discoveredAt" IS NOT NULL THEN i."completedDay"
            ELSE NULL::date
        END AS "notAfter",
    step.opens AS "isFirst",
    changed."oldResolution",
        CASE
            WHEN changed."isFirst" THEN changed.score
            ELSE changed."oldScore"
        END AS "oldScore",
        CASE
            WHEN NOT step.opens THEN changed.resolution
            ELSE NULL::"Resolution"
        END AS resolution,
    changed.score
   FROM issues i,
    LATERAL ( SELECT c.at,
            row_number() OVER life = 1 AS "isFirst",
            lag(c.resolution) OVER life AS "oldResolution",
            lag(c."totalScore") OVER life AS "oldScore",
            c.resolution,
            c."totalScore" AS score
           FROM issue_changes c
          WHERE c."issueId" = i.id AND c.at >= i.published AND c.field::text <> 'assignee'::text
          WINDOW life AS (ORDER BY c.id)) changed,
    LATERAL ( SELECT true AS opens
          WHERE changed."isFirst"
        UNION ALL
         SELECT false
          WHERE changed.resolution IS DISTINCT FROM changed."oldResolution" OR NOT changed."isFirst" AND changed.score IS DISTINCT FROM changed."oldScore") step
  WHERE NOT i.draft;

CREATE OR REPLACE FUNCTION public.quarter_hour(instant timestamp with time zone)
 RETURNS timestamp with time zone
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
RETURN date_bin('00:15:00'::interval, instant, '1970-01-01 00:00:00+00'::timestamp with time zone);

CREATE OR REPLACE FUNCTION public.roll_up(ids uuid[], replayed uuid[], weight integer)
 RETURNS void
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
 SET jit TO 'off'
AS $function$
BEGIN
    INSERT INTO issue_counts ("projectId", status, resolution, "totalScore", sla, "completedDay", "discoveredAt", published, count)
    SELECT "projectId", status, resolution, "totalScore", sla, "completedDay", "discoveredAt", published, weight * count(*)
    FROM counts_by_issue WHERE "issueId" = ANY(ids) GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;

    IF cardinality(replayed) = 0 THEN RETURN; END IF;

    INSERT INTO issue_moves ("projectId", at, "notBefore", "notAfter", "isFirst", "oldResolution", "oldScore", resolution, score, count)
    SELECT "projectId", at, "notBefore", "notAfter", "isFirst", "oldResolution", "oldScore", resolution, score, weight * count(*)
    FROM moves_by_issue WHERE "issueId" = ANY(replayed) GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9;
END $function$;

CREATE OR REPLACE FUNCTION public.take_issue_numbers(project uuid, wanted integer)
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
DECLARE
    turn bigint := hashtextextended('issue numbers ' || project, 0);
    announcer int := hashtext(project::text);
    announced int;
    highest int;
BEGIN
    PERFORM pg_advisory_lock(turn);
    -- The locks come first: one that is gone by now has committed, or never will.
    SELECT max(objid::bigint) INTO announced FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND classid = announcer::oid
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database());
    SELECT greatest(announced, highest_issue_number(project)) INTO highest;
    PERFORM pg_advisory_xact_lock(announcer, highest + wanted);
    PERFORM pg_advisory_unlock(turn);
    RETURN highest + 1;
EXCEPTION WHEN OTHERS OR query_canceled THEN
    PERFORM pg_advisory_unlock(turn);
    RAISE;
END $function$;

CREATE OR REPLACE FUNCTION public.text_shard(project uuid)
 RETURNS integer
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
RETURN (uuid_hash(project) & 15);
