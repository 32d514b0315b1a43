-- CreateEnum
CREATE TYPE "ImportState" AS ENUM ('queued', 'done', 'failed');

-- AlterTable
ALTER TABLE "imports" ADD COLUMN     "error" TEXT,
ADD COLUMN     "mapping" TEXT,
ADD COLUMN     "open" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "scanFailed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "state" "ImportState" NOT NULL DEFAULT 'done';

-- CreateTable
CREATE TABLE "import_chunks" (
    "importId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "import_chunks_pkey" PRIMARY KEY ("importId","position")
);

-- AddForeignKey
ALTER TABLE "import_chunks" ADD CONSTRAINT "import_chunks_importId_fkey" FOREIGN KEY ("importId") REFERENCES "imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;
