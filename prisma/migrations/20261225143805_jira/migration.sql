-- CreateEnum
CREATE TYPE "JiraAuthType" AS ENUM ('CLOUD', 'BASIC', 'TOKEN');

-- CreateEnum
CREATE TYPE "JiraCommentStatus" AS ENUM ('CREATED', 'SYNCED', 'SYNC_ERROR');

-- CreateTable
CREATE TABLE "jira_servers" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "hostname" TEXT NOT NULL,
    "isCloud" BOOLEAN NOT NULL,
    "version" TEXT,
    "tokenHash" TEXT NOT NULL,
    "lastWebhook" TIMESTAMPTZ(3),
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "jira_servers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "jira_integrations" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "serverId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "authType" "JiraAuthType" NOT NULL,
    "username" TEXT NOT NULL,
    "sealedToken" TEXT,
    "account" TEXT,
    "settings" JSONB NOT NULL,
    "lastSuccess" TIMESTAMPTZ(3),
    "lastError" TEXT,
    "pausedUntil" TIMESTAMPTZ(3),
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "jira_integrations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "jira_export_records" (
    "id" UUID NOT NULL,
    "issueId" UUID NOT NULL,
    "integrationId" UUID,
    "hostname" TEXT NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "claimedUntil" TIMESTAMPTZ(3),
    "sentAt" TIMESTAMPTZ(3),
    "sentTo" TEXT,
    "attachmentsOwed" BOOLEAN NOT NULL DEFAULT false,
    "taskId" TEXT,
    "taskKey" TEXT,
    "missing" BOOLEAN NOT NULL DEFAULT false,
    "statusId" TEXT,
    "statusName" TEXT,
    "statusCategory" TEXT,
    "seenAt" TIMESTAMPTZ(3),
    "commentsSeenAt" TIMESTAMPTZ(3),
    "unappliedMove" TIMESTAMPTZ(3),

    CONSTRAINT "jira_export_records_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "jira_comments" (
    "id" UUID NOT NULL,
    "recordId" UUID NOT NULL,
    "localUserId" UUID,
    "author" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "status" "JiraCommentStatus" NOT NULL,
    "error" TEXT,
    "deleted" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "updated" TIMESTAMPTZ(3) NOT NULL,
    "claimedUntil" TIMESTAMPTZ(3),
    "attempted" BOOLEAN NOT NULL DEFAULT false,
    "externalId" TEXT,
    "externalUpdated" TIMESTAMPTZ(3),

    CONSTRAINT "jira_comments_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "jira_servers_hostname_key" ON "jira_servers"("hostname");

-- CreateIndex
CREATE UNIQUE INDEX "jira_servers_tokenHash_key" ON "jira_servers"("tokenHash");

-- CreateIndex
CREATE INDEX "jira_integrations_projectId_idx" ON "jira_integrations"("projectId");

-- CreateIndex
CREATE INDEX "jira_export_records_integrationId_taskId_idx" ON "jira_export_records"("integrationId", "taskId");

-- CreateIndex
CREATE UNIQUE INDEX "jira_export_records_issueId_integrationId_key" ON "jira_export_records"("issueId", "integrationId");

-- CreateIndex
CREATE UNIQUE INDEX "jira_comments_recordId_externalId_key" ON "jira_comments"("recordId", "externalId");

-- AddForeignKey
ALTER TABLE "jira_integrations" ADD CONSTRAINT "jira_integrations_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "jira_integrations" ADD CONSTRAINT "jira_integrations_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "jira_servers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "jira_export_records" ADD CONSTRAINT "jira_export_records_issueId_fkey" FOREIGN KEY ("issueId") REFERENCES "issues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "jira_export_records" ADD CONSTRAINT "jira_export_records_integrationId_fkey" FOREIGN KEY ("integrationId") REFERENCES "jira_integrations"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "jira_comments" ADD CONSTRAINT "jira_comments_recordId_fkey" FOREIGN KEY ("recordId") REFERENCES "jira_export_records"("id") ON DELETE CASCADE ON UPDATE CASCADE;
