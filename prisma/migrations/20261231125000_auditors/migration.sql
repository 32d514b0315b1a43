-- AlterEnum
ALTER TYPE "Role" ADD VALUE 'auditor';

-- AlterTable
ALTER TABLE "audit_records" ADD COLUMN     "changes" JSONB,
ADD COLUMN     "names" JSONB,
ADD COLUMN     "omitted" JSONB;

-- What each id is called, for the audit log. An issue goes by its number, since its name may be a draft's.
-- Every change calls it, so it is planned once, and by index even while the tables are still small.
CREATE FUNCTION audit_names(ids uuid[]) RETURNS jsonb LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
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
END $$;

CREATE FUNCTION issue_numbers(ids uuid[]) RETURNS integer[] LANGUAGE sql STABLE
AS $$ SELECT ARRAY(SELECT number FROM issues WHERE id = ANY(ids)) $$;
