-- The next catch-up reads Data Center's comments again, and removes the internal notes among them.
UPDATE "jira_export_records" SET "commentsSeenAt" = NULL
WHERE "hostname" NOT IN (SELECT "hostname" FROM "jira_servers" WHERE "isCloud");
