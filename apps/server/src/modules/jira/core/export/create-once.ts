// Jira has no way to make a creation safe to repeat. So the record is written first, its id goes
// with the task, and a creation whose outcome is unknown is looked for before it is repeated.
import type { JiraExportRecord } from '../../../../generated/client.ts'
import { ago, MINUTE } from '../../../../platform/clock.ts'
import type { Context } from '../../../../platform/context.ts'
import { conflict } from '../../../../platform/errors.ts'
import { createKeyedQueue } from '../../../../platform/keyed-queue.ts'
import { createTask, findCreatedTask, JiraError, type JiraClient } from '../../client/index.ts'
import { destinationOf, type Integration } from '../integration.ts'
import { claim, emitForTask, release, type LinkedRecord } from '../record.ts'

/** A task that no search finds after this long was never created. Cloud's search lags behind. */
const SETTLE_MINUTES = 10

const runQueued = createKeyedQueue()

/**
 * Runs `work` with the issue's record, which is created if needed. No other export or link of the
 * issue can run meanwhile.
 */
export function withClaimedRecord<Result>(
  ctx: Context,
  integration: Integration,
  issueId: string,
  work: (record: JiraExportRecord) => Promise<Result>,
): Promise<Result> {
  const records = ctx.db.jiraExportRecord
  const pair = { issueId, integrationId: integration.id }
  return runQueued(`${issueId} ${integration.id}`, async () => {
    await records.createMany({
      data: { ...pair, hostname: integration.server.hostname, created: ctx.clock.now() },
      skipDuplicates: true,
    })
    const existing = await records.findFirst({ where: pair })
    const [record] = existing ? await records.updateManyAndReturn(claim(ctx, existing.id)) : []
    if (!record) throw conflict('This issue is being exported. Look again in a moment.')
    try {
      return await work(record)
    } finally {
      await records.deleteMany({ where: { id: record.id, taskId: null, sentAt: null } })
      await records.updateMany(release(record.id))
    }
  })
}

const confirm = (
  ctx: Context,
  { projectId }: Integration,
  { id }: JiraExportRecord,
  task: { id: string; key: string },
): Promise<LinkedRecord> =>
  ctx.transaction(async () => {
    const data = { taskId: task.id, taskKey: task.key, attachmentsOwed: true }
    const record = { ...(await ctx.db.jiraExportRecord.update({ where: { id }, data })), ...data }
    await emitForTask(ctx, 'jira.issue_exported', { ...record, projectId })
    return record
  })

const forgetAttempt = ({ db }: Context, { id }: JiraExportRecord) =>
  db.jiraExportRecord.updateMany({ where: { id }, data: { sentAt: null } })

/**
 * Finds the task that an earlier attempt created. Returns undefined if there is none, and throws
 * while that is uncertain.
 */
export async function recoverTask(
  ctx: Context,
  jira: JiraClient,
  integration: Integration,
  record: JiraExportRecord,
): Promise<LinkedRecord | undefined> {
  const { sentAt, sentTo } = record
  if (!sentAt || !sentTo) return undefined
  const hasSettled = sentAt <= ago(ctx.clock, SETTLE_MINUTES * MINUTE)
  const others = await ctx.db.jiraExportRecord.findMany({
    where: { integrationId: integration.id, sentAt: { not: null } },
    select: { taskId: true },
  })
  const minutesSince = Math.ceil((ctx.clock.now().getTime() - sentAt.getTime()) / MINUTE)
  const task = await findCreatedTask(jira, {
    exportRecordID: record.id,
    projectKey: sentTo,
    withinMinutes: Math.max(0, minutesSince) + SETTLE_MINUTES,
    otherTaskIds: new Set(others.map(({ taskId }) => taskId)),
  })
  if (task) return confirm(ctx, integration, record, task)
  if (!hasSettled) {
    throw conflict(
      'Jira has not confirmed whether it created the task. If it did, the task will be linked by itself; if not, export the issue again after {minutes, number} minutes.',
      { minutes: SETTLE_MINUTES },
    )
  }
  await forgetAttempt(ctx, record)
  return undefined
}

export async function createOnce(
  ctx: Context,
  jira: JiraClient,
  integration: Integration,
  record: JiraExportRecord,
  fields: object,
): Promise<LinkedRecord> {
  const attempt = await ctx.db.jiraExportRecord.update({
    where: { id: record.id },
    data: { sentAt: ctx.clock.now(), sentTo: destinationOf(integration).projectKey },
  })
  try {
    return await confirm(ctx, integration, record, await createTask(jira, fields, record.id))
  } catch (error) {
    if (!(error instanceof JiraError)) throw error
    if (error.kind !== 'unavailable') {
      await forgetAttempt(ctx, record)
      throw error
    }
    // If the task is not found at once, report the original failure.
    const recovered = await recoverTask(ctx, jira, integration, attempt).catch(() => undefined)
    if (recovered) return recovered
    jira.health.failure = error
    throw error
  }
}
