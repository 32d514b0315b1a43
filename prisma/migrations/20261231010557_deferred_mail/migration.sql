-- AlterTable
ALTER TABLE "mails" ADD COLUMN     "deferredSince" TIMESTAMPTZ(3);
