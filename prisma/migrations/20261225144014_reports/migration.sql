-- CreateTable
CREATE TABLE "report_texts" (
    "projectId" UUID NOT NULL,
    "executiveSummary" TEXT NOT NULL DEFAULT '',
    "methodology" TEXT NOT NULL DEFAULT '',
    "limitations" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "report_texts_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "report_templates" (
    "id" UUID NOT NULL,
    "fileName" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "content" BYTEA NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "report_templates_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "report_counts" (
    "month" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "report_counts_pkey" PRIMARY KEY ("month")
);

-- AddForeignKey
ALTER TABLE "report_texts" ADD CONSTRAINT "report_texts_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;
