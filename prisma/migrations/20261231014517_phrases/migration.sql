-- AlterTable
ALTER TABLE "connections" ADD COLUMN     "errorPhrase" JSONB;

-- AlterTable
ALTER TABLE "convey_outbox" ADD COLUMN     "errorPhrase" JSONB;

-- AlterTable
ALTER TABLE "convey_receipts" ADD COLUMN     "errorPhrase" JSONB;

-- AlterTable
ALTER TABLE "imports" ADD COLUMN     "errorPhrase" JSONB,
ADD COLUMN     "warningPhrases" JSONB;

-- AlterTable
ALTER TABLE "jira_comments" ADD COLUMN     "errorPhrase" JSONB;

-- AlterTable
ALTER TABLE "jira_integrations" ADD COLUMN     "lastErrorPhrase" JSONB;

-- AlterTable
ALTER TABLE "mails" ADD COLUMN     "lastErrorPhrase" JSONB;
