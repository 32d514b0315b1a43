-- CreateTable
CREATE TABLE "notifications" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "cause" TEXT NOT NULL,
    "eventType" TEXT NOT NULL,
    "projectId" UUID,
    "issueIds" UUID[],
    "messageId" UUID,
    "personId" UUID,
    "facts" JSONB NOT NULL,
    "inDrawer" BOOLEAN NOT NULL,
    "read" BOOLEAN NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "notifications_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "notification_preferences" (
    "userId" UUID NOT NULL,
    "switches" JSONB NOT NULL,

    CONSTRAINT "notification_preferences_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "mails" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "aboutId" UUID,
    "created" TIMESTAMPTZ(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "nextAttempt" TIMESTAMPTZ(3),
    "lastError" TEXT,

    CONSTRAINT "mails_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "password_resets" (
    "userId" UUID NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "password_resets_pkey" PRIMARY KEY ("userId")
);

-- CreateIndex
CREATE INDEX "notifications_userId_read_created_idx" ON "notifications"("userId", "read", "created");

-- CreateIndex
CREATE UNIQUE INDEX "notifications_userId_cause_key" ON "notifications"("userId", "cause");

-- CreateIndex
CREATE INDEX "mails_nextAttempt_idx" ON "mails"("nextAttempt");

-- CreateIndex
CREATE UNIQUE INDEX "password_resets_tokenHash_key" ON "password_resets"("tokenHash");
