-- AlterTable
ALTER TABLE "projects" ALTER COLUMN "restrictVerdicts" SET DEFAULT true;
