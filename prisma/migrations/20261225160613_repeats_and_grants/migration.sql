-- DropIndex
DROP INDEX "grants_userId_projectId_idx";

-- AlterTable
ALTER TABLE "imports" ADD COLUMN     "tool" TEXT;

-- CreateIndex
CREATE INDEX "grants_userId_projectId_issueId_idx" ON "grants"("userId", "projectId", "issueId");
