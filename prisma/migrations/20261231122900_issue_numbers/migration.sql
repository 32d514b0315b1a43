CREATE FUNCTION highest_issue_number(project uuid) RETURNS int LANGUAGE sql STABLE AS $$
    SELECT greatest("lastIssueNumber", (SELECT max(number) FROM issues WHERE "projectId" = project))
    FROM projects WHERE id = project
$$;

-- A transaction announces its last number as an advisory lock, which others see before it commits.
CREATE FUNCTION take_issue_numbers(project uuid, wanted int) RETURNS int LANGUAGE plpgsql AS $$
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
END $$;
