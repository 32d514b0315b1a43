-- AlterTable
ALTER TABLE "convey_outbox" ADD COLUMN     "givenUp" BOOLEAN NOT NULL DEFAULT false;
