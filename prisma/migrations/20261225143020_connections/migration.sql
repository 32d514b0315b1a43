-- CreateEnum
CREATE TYPE "ConnectionType" AS ENUM ('PRIMARY', 'SECONDARY');

-- CreateEnum
CREATE TYPE "Side" AS ENUM ('brig', 'frigate');

-- AlterTable
ALTER TABLE "messages" ADD COLUMN     "connectionId" UUID,
ADD COLUMN     "remoteAuthor" TEXT,
ADD COLUMN     "remoteId" UUID,
ADD COLUMN     "sourceType" "Side",
ALTER COLUMN "authorId" DROP NOT NULL;

-- CreateTable
CREATE TABLE "connections" (
    "id" UUID NOT NULL,
    "type" "ConnectionType" NOT NULL,
    "name" TEXT NOT NULL,
    "projectId" UUID,
    "applicationId" UUID,
    "authorId" UUID NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "secret" TEXT,
    "url" TEXT,
    "senderId" UUID,
    "counter" BIGINT NOT NULL DEFAULT 0,
    "lastQueued" INTEGER NOT NULL DEFAULT 0,
    "lastSettled" INTEGER NOT NULL DEFAULT 0,
    "lastReceived" INTEGER NOT NULL DEFAULT 0,
    "peerLastSettled" INTEGER NOT NULL DEFAULT 0,
    "peerName" TEXT,
    "lastIncomingPong" TIMESTAMPTZ(3),
    "lastOutgoingPing" TIMESTAMPTZ(3),
    "error" TEXT,
    "nextDial" TIMESTAMPTZ(3),
    "failedDials" INTEGER NOT NULL DEFAULT 0,
    "leasedUntil" TIMESTAMPTZ(3),
    "receivedFields" JSONB NOT NULL DEFAULT '[]',
    "receivedChecklistIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "exposedUserIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "exposedGroupIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "remoteUsers" JSONB,
    "remoteGroups" JSONB,

    CONSTRAINT "connections_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "convey_outbox" (
    "connectionId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "id" UUID NOT NULL,
    "action" TEXT NOT NULL,
    "subjectId" UUID,
    "issueId" UUID,
    "messageId" UUID,
    "payload" JSONB,
    "partCount" INTEGER,
    "partsDelivered" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,

    CONSTRAINT "convey_outbox_pkey" PRIMARY KEY ("connectionId","sequence")
);

-- CreateTable
CREATE TABLE "convey_receipts" (
    "connectionId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "id" UUID NOT NULL,
    "error" TEXT,
    "result" JSONB,

    CONSTRAINT "convey_receipts_pkey" PRIMARY KEY ("connectionId","sequence")
);

-- CreateTable
CREATE TABLE "convey_parts" (
    "connectionId" UUID NOT NULL,
    "outgoing" BOOLEAN NOT NULL,
    "id" UUID NOT NULL,
    "index" INTEGER NOT NULL,
    "content" BYTEA NOT NULL,

    CONSTRAINT "convey_parts_pkey" PRIMARY KEY ("connectionId","outgoing","id","index")
);

-- CreateTable
CREATE TABLE "shared_issues" (
    "issueId" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "connectionId" UUID NOT NULL,
    "wireId" UUID NOT NULL,
    "received" BOOLEAN NOT NULL,
    "ended" BOOLEAN NOT NULL,
    "status" TEXT NOT NULL,
    "lastChangeId" BIGINT NOT NULL,
    "lastVerdict" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "shared_issues_pkey" PRIMARY KEY ("issueId")
);

-- CreateIndex
CREATE UNIQUE INDEX "connections_projectId_key" ON "connections"("projectId");

-- CreateIndex
CREATE INDEX "convey_outbox_issueId_idx" ON "convey_outbox"("issueId");

-- CreateIndex
CREATE UNIQUE INDEX "shared_issues_projectId_received_wireId_key" ON "shared_issues"("projectId", "received", "wireId");

-- AddForeignKey
ALTER TABLE "connections" ADD CONSTRAINT "connections_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "connections" ADD CONSTRAINT "connections_applicationId_fkey" FOREIGN KEY ("applicationId") REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "convey_outbox" ADD CONSTRAINT "convey_outbox_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "convey_receipts" ADD CONSTRAINT "convey_receipts_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "convey_parts" ADD CONSTRAINT "convey_parts_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shared_issues" ADD CONSTRAINT "shared_issues_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;
