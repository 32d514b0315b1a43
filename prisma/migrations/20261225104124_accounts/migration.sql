-- AlterTable
ALTER TABLE "users" ADD COLUMN     "blockedByDirectory" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "directoryChecked" TIMESTAMPTZ(3),
ADD COLUMN     "directoryId" TEXT,
ADD COLUMN     "lastUsed" TIMESTAMPTZ(3),
ADD COLUMN     "mfaLastStep" INTEGER,
ADD COLUMN     "mfaPendingSecret" TEXT,
ADD COLUMN     "mfaSecret" TEXT;

-- CreateTable
CREATE TABLE "attempts" (
    "id" UUID NOT NULL,
    "subject" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "user_groups" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "authorId" UUID NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "updated" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "user_groups_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "user_group_members" (
    "groupId" UUID NOT NULL,
    "userId" UUID NOT NULL,

    CONSTRAINT "user_group_members_pkey" PRIMARY KEY ("groupId","userId")
);

-- CreateIndex
CREATE INDEX "attempts_subject_at_idx" ON "attempts"("subject", "at");

-- CreateIndex
CREATE UNIQUE INDEX "user_groups_nameKey_key" ON "user_groups"("nameKey");

-- CreateIndex
CREATE INDEX "user_group_members_userId_idx" ON "user_group_members"("userId");

-- CreateIndex
CREATE INDEX "audit_records_type_at_idx" ON "audit_records"("type", "at");

-- CreateIndex
CREATE INDEX "audit_records_actorId_at_idx" ON "audit_records"("actorId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "users_directoryId_key" ON "users"("directoryId");

-- AddForeignKey
ALTER TABLE "user_group_members" ADD CONSTRAINT "user_group_members_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "user_groups"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "user_group_members" ADD CONSTRAINT "user_group_members_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
