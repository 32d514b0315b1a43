-- AlterTable
ALTER TABLE "connections" ADD COLUMN     "receivedStatuses" JSONB;
