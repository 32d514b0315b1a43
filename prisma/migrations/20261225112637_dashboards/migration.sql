-- CreateTable
CREATE TABLE "dashboards" (
    "id" UUID NOT NULL,
    "projectId" UUID,
    "metaData" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "dashboards_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "cards" (
    "id" SERIAL NOT NULL,
    "dashboardId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "cardType" TEXT NOT NULL,
    "query" JSONB NOT NULL,
    "metaData" JSONB NOT NULL,

    CONSTRAINT "cards_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "dashboards_projectId_key" ON "dashboards"("projectId");

-- CreateIndex
CREATE INDEX "cards_dashboardId_idx" ON "cards"("dashboardId");

-- AddForeignKey
ALTER TABLE "dashboards" ADD CONSTRAINT "dashboards_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cards" ADD CONSTRAINT "cards_dashboardId_fkey" FOREIGN KEY ("dashboardId") REFERENCES "dashboards"("id") ON DELETE CASCADE ON UPDATE CASCADE;
