-- AlterTable
ALTER TABLE "imports" ADD COLUMN     "tool" TEXT;
