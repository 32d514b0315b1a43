-- CreateEnum
CREATE TYPE "Role" AS ENUM ('admin', 'editor', 'readonly');

-- CreateEnum
CREATE TYPE "UserState" AS ENUM ('ACTIVE', 'PENDING', 'BLOCKED');

-- CreateEnum
CREATE TYPE "GrantLevel" AS ENUM ('READ', 'EDIT');

-- CreateEnum
CREATE TYPE "ChangedField" AS ENUM ('created', 'published', 'status', 'totalScore', 'sla');

-- CreateEnum
CREATE TYPE "Level" AS ENUM ('OWNER', 'EDITOR', 'LIMITED', 'READONLY');

-- CreateEnum
CREATE TYPE "Resolution" AS ENUM ('fixed', 'dismissed');

-- CreateEnum
CREATE TYPE "Syncing" AS ENUM ('IN', 'OUT', 'NO');

-- CreateTable
CREATE TABLE "users" (
    "id" UUID NOT NULL,
    "login" TEXT NOT NULL,
    "loginKey" TEXT,
    "firstName" TEXT NOT NULL DEFAULT '',
    "lastName" TEXT NOT NULL DEFAULT '',
    "email" TEXT,
    "language" TEXT NOT NULL DEFAULT 'en',
    "role" "Role" NOT NULL,
    "state" "UserState" NOT NULL,
    "isBot" BOOLEAN NOT NULL DEFAULT false,
    "passwordHash" TEXT,
    "passwordChangeRequired" BOOLEAN NOT NULL DEFAULT false,
    "tokenHash" TEXT,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "deleted" TIMESTAMPTZ(3),

    CONSTRAINT "users_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sessions" (
    "id" UUID NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "lastSeen" TIMESTAMPTZ(3) NOT NULL,
    "address" TEXT,
    "userAgent" TEXT,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "imports" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "authorId" UUID,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "sequence" SERIAL NOT NULL,
    "fileName" TEXT NOT NULL,
    "fileHash" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "closeMissing" BOOLEAN NOT NULL,
    "minScore" SMALLINT,
    "records" INTEGER NOT NULL,
    "skipped" INTEGER NOT NULL,
    "created" INTEGER NOT NULL,
    "updated" INTEGER NOT NULL,
    "unchanged" INTEGER NOT NULL,
    "reopened" INTEGER NOT NULL,
    "closed" INTEGER NOT NULL,
    "warnings" TEXT[],

    CONSTRAINT "imports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "import_outcomes" (
    "importId" UUID NOT NULL,
    "outcome" TEXT NOT NULL,
    "issueIds" UUID[],

    CONSTRAINT "import_outcomes_pkey" PRIMARY KEY ("importId","outcome")
);

-- CreateTable
CREATE TABLE "issues" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "draft" BOOLEAN NOT NULL,
    "tags" TEXT[],
    "version" INTEGER NOT NULL,
    "authorId" UUID,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "updated" TIMESTAMPTZ(3) NOT NULL,
    "published" TIMESTAMPTZ(3),
    "status" TEXT NOT NULL,
    "resolution" "Resolution",
    "completed" TIMESTAMPTZ(3),
    "completedDay" DATE,
    "totalScore" SMALLINT,
    "givenScore" SMALLINT,
    "criticalityScore" SMALLINT,
    "probabilityScore" SMALLINT,
    "cvssScore" DOUBLE PRECISION,
    "cvssVector" TEXT,
    "discoveredAt" DATE,
    "slaStart" DATE,
    "sla" DATE,
    "slaManualSet" BOOLEAN NOT NULL,
    "assetCount" INTEGER NOT NULL,
    "firstAsset" TEXT,
    "ips" TEXT[],
    "hostnames" TEXT[],
    "ports" INTEGER[],
    "source" TEXT,
    "ruleId" TEXT,
    "fingerprint" TEXT,
    "scanDigest" TEXT,
    "firstSeen" TIMESTAMPTZ(3),
    "lastSeen" TIMESTAMPTZ(3),

    CONSTRAINT "issues_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "issue_contents" (
    "issueId" UUID NOT NULL,
    "data" JSONB NOT NULL,
    "assets" JSONB NOT NULL,
    "searchText" TEXT NOT NULL,
    "editedFields" TEXT[],
    "scannedKeys" TEXT[],

    CONSTRAINT "issue_contents_pkey" PRIMARY KEY ("issueId")
);

-- CreateTable
CREATE TABLE "issue_changes" (
    "id" BIGSERIAL NOT NULL,
    "issueId" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "field" "ChangedField" NOT NULL,
    "oldValue" TEXT,
    "newValue" TEXT,
    "comment" TEXT,
    "origin" TEXT NOT NULL,
    "authorId" UUID,
    "importId" UUID,
    "totalScore" SMALLINT,
    "resolution" "Resolution",

    CONSTRAINT "issue_changes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "grants" (
    "issueId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "level" "GrantLevel" NOT NULL,

    CONSTRAINT "grants_pkey" PRIMARY KEY ("issueId","userId")
);

-- CreateTable
CREATE TABLE "messages" (
    "id" UUID NOT NULL,
    "issueId" UUID NOT NULL,
    "parentId" UUID,
    "authorId" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "internal" BOOLEAN NOT NULL DEFAULT false,
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "projects" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "projectType" TEXT NOT NULL,
    "scope" TEXT NOT NULL DEFAULT '',
    "startDate" DATE NOT NULL,
    "completionDate" DATE NOT NULL,
    "restrictVerdicts" BOOLEAN NOT NULL DEFAULT false,
    "slaDays" JSONB NOT NULL DEFAULT '{}',
    "issueSchema" JSONB,
    "groupId" UUID,
    "lastIssueNumber" INTEGER NOT NULL DEFAULT 0,
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "projects_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "members" (
    "projectId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "level" "Level" NOT NULL,

    CONSTRAINT "members_pkey" PRIMARY KEY ("projectId","userId")
);

-- CreateTable
CREATE TABLE "statuses" (
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "displayName" TEXT NOT NULL,
    "color" TEXT NOT NULL,
    "icon" TEXT NOT NULL,
    "listOrder" INTEGER NOT NULL,
    "system" BOOLEAN NOT NULL DEFAULT false,
    "syncing" "Syncing" NOT NULL,
    "resolution" "Resolution",

    CONSTRAINT "statuses_pkey" PRIMARY KEY ("projectId","name")
);

-- CreateTable
CREATE TABLE "status_templates" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "displayName" TEXT NOT NULL,
    "color" TEXT NOT NULL,
    "icon" TEXT NOT NULL,
    "listOrder" INTEGER NOT NULL,
    "syncing" "Syncing" NOT NULL,
    "resolution" "Resolution",

    CONSTRAINT "status_templates_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "project_groups" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "parentId" UUID,
    "authorId" UUID NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "updated" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "project_groups_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "settings" (
    "key" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "settings_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "audit_records" (
    "id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "type" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "actorId" UUID,
    "actorLogin" TEXT,
    "address" TEXT,
    "projectId" UUID,
    "details" JSONB NOT NULL,

    CONSTRAINT "audit_records_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "users_loginKey_key" ON "users"("loginKey");

-- CreateIndex
CREATE UNIQUE INDEX "users_tokenHash_key" ON "users"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "sessions_tokenHash_key" ON "sessions"("tokenHash");

-- CreateIndex
CREATE INDEX "sessions_userId_idx" ON "sessions"("userId");

-- CreateIndex
CREATE INDEX "imports_projectId_source_idx" ON "imports"("projectId", "source");

-- CreateIndex
CREATE UNIQUE INDEX "issues_projectId_number_key" ON "issues"("projectId", "number");

-- CreateIndex
CREATE INDEX "issue_changes_issueId_idx" ON "issue_changes"("issueId");

-- CreateIndex
CREATE INDEX "grants_userId_projectId_idx" ON "grants"("userId", "projectId");

-- CreateIndex
CREATE INDEX "messages_issueId_idx" ON "messages"("issueId");

-- CreateIndex
CREATE INDEX "messages_parentId_idx" ON "messages"("parentId");

-- CreateIndex
CREATE INDEX "members_userId_idx" ON "members"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "status_templates_name_key" ON "status_templates"("name");

-- CreateIndex
CREATE INDEX "audit_records_at_idx" ON "audit_records"("at");

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "imports" ADD CONSTRAINT "imports_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "imports" ADD CONSTRAINT "imports_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "import_outcomes" ADD CONSTRAINT "import_outcomes_importId_fkey" FOREIGN KEY ("importId") REFERENCES "imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "issues" ADD CONSTRAINT "issues_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "issues" ADD CONSTRAINT "issues_projectId_status_fkey" FOREIGN KEY ("projectId", "status") REFERENCES "statuses"("projectId", "name") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "issue_contents" ADD CONSTRAINT "issue_contents_issueId_fkey" FOREIGN KEY ("issueId") REFERENCES "issues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "issue_changes" ADD CONSTRAINT "issue_changes_issueId_fkey" FOREIGN KEY ("issueId") REFERENCES "issues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "grants" ADD CONSTRAINT "grants_issueId_fkey" FOREIGN KEY ("issueId") REFERENCES "issues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "grants" ADD CONSTRAINT "grants_projectId_userId_fkey" FOREIGN KEY ("projectId", "userId") REFERENCES "members"("projectId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_issueId_fkey" FOREIGN KEY ("issueId") REFERENCES "issues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "messages"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "projects" ADD CONSTRAINT "projects_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "project_groups"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "members" ADD CONSTRAINT "members_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "members" ADD CONSTRAINT "members_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "statuses" ADD CONSTRAINT "statuses_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "project_groups" ADD CONSTRAINT "project_groups_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "project_groups"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- A project has one owner.
CREATE UNIQUE INDEX "members_one_owner" ON "members" ("projectId") WHERE "level" = 'OWNER';

ALTER TABLE "issues" ADD CONSTRAINT "issues_scores_in_range" CHECK (
    "totalScore" BETWEEN 0 AND 4 AND "givenScore" BETWEEN 0 AND 4
    AND "criticalityScore" BETWEEN 0 AND 4 AND "probabilityScore" BETWEEN 0 AND 4
);

INSERT INTO "status_templates" ("id", "name", "displayName", "color", "icon", "listOrder", "syncing", "resolution")
VALUES
    (gen_random_uuid(), 'accepted_risk', 'Accepted risk', '#b08800', 'shield', 4, 'NO', 'dismissed'),
    (gen_random_uuid(), 'false_positive', 'False positive', '#868e96', 'ban', 5, 'IN', 'dismissed');
