-- AlterEnum
ALTER TYPE "ChangedField" ADD VALUE 'reopenOn';

-- AlterTable
ALTER TABLE "issues" ADD COLUMN     "customValues" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "reopenOn" DATE;

-- AlterTable
ALTER TABLE "messages" ADD COLUMN     "mentions" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "position" BIGSERIAL NOT NULL;

-- CreateTable
CREATE TABLE "files" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "issueId" UUID,
    "messageId" UUID,
    "authorId" UUID,
    "name" TEXT NOT NULL,
    "imageType" TEXT,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "content" BYTEA NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "files_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "files_messageId_key" ON "files"("messageId");

-- CreateIndex
CREATE INDEX "files_issueId_idx" ON "files"("issueId");

-- AddForeignKey
ALTER TABLE "files" ADD CONSTRAINT "files_issueId_fkey" FOREIGN KEY ("issueId") REFERENCES "issues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "files" ADD CONSTRAINT "files_messageId_fkey" FOREIGN KEY ("messageId") REFERENCES "messages"("id") ON DELETE CASCADE ON UPDATE CASCADE;
-- The job that ends accepted risks looks only at these.
CREATE INDEX "issues_reopening" ON "issues" ("reopenOn") WHERE "reopenOn" IS NOT NULL;
