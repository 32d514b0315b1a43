-- A project's issues by deadline, and by their latest change. The included columns are those of the commonest filters.
CREATE INDEX issues_due_first ON issues ("projectId", (CASE WHEN resolution IS NULL THEN sla END), number)
    INCLUDE (id, status, resolution, "totalScore", sla, "completedDay") WHERE NOT draft;
CREATE INDEX issues_latest_first ON issues ("projectId", updated DESC NULLS LAST, number)
    INCLUDE (id, status, resolution, "totalScore", sla, "completedDay") WHERE NOT draft;
