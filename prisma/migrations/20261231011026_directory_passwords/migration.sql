-- AlterTable
ALTER TABLE "users" ADD COLUMN     "directoryPasswordStamp" TEXT;
