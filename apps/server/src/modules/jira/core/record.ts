// An export record joins an issue to its task.
import { loadIssueScope, type IssueScope } from '../../../access/scopes.ts'
import type { JiraExportRecord } from '../../../generated/client.ts'
import { fromNow, MINUTE } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import { AppError, notFound } from '../../../platform/errors.ts'
import type { EventDetails, EventType } from '../../../platform/event-types/index.ts'
import { emit } from '../../../platform/events.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { readExportRecords } from './present.ts'

export type LinkedRecord = JiraExportRecord & { taskId: string; taskKey: string }

export const isLinked = (record: JiraExportRecord): record is LinkedRecord =>
  record.taskId !== null && record.taskKey !== null

export const recordNotFound = () =>
  notFound('This task is not linked, or you have no access to it.')

export async function loadRecord(ctx: Context, id: string) {
  const record = await ctx.db.jiraExportRecord.findUnique({ where: { id } })
  if (!record || !isLinked(record)) throw recordNotFound()
  const issue = await loadIssueScope(ctx, record.issueId).catch((error: unknown) => {
    throw error instanceof AppError ? recordNotFound() : error
  })
  return { record, issue }
}

export const readRecord = async (ctx: Context, issue: IssueScope, id: string) =>
  (await readExportRecords(ctx, issue)).find((record) => record.id === id)

/** A record that was read under its issue's lock, with that issue's project and status. */
export type LockedRecord = LinkedRecord & { projectId: string; issueStatus: string }

/**
 * Changes a record or its comments in a transaction, unless it has been unlinked. The lock is the
 * issue's, so that a change from Jira and a tester's verdict come one after the other.
 */
export const changeRecord = <Result>(
  ctx: Context,
  { id, issueId }: JiraExportRecord,
  change: (record: LockedRecord) => Promise<Result>,
) =>
  ctx.transaction(async () => {
    const [issue] = await ctx.sql.query<{ projectId: string; issueStatus: string }[]>`
      SELECT "projectId", status AS "issueStatus" FROM ${ISSUES} issue WHERE id = ${issueId}::uuid FOR NO KEY UPDATE`
    const record = await ctx.db.jiraExportRecord.findUnique({ where: { id } })
    return issue && record && isLinked(record) ? change({ ...record, ...issue }) : undefined
  })

type TaskEvent = {
  [Type in EventType]: { issueId: string; taskKey: string } extends EventDetails[Type]
    ? Type
    : never
}[Extract<EventType, `jira.${string}`>]

export const emitForTask = (
  ctx: Context,
  type: TaskEvent,
  { issueId, taskKey, projectId }: LinkedRecord & { projectId: string },
) => emit(ctx, type, { issueId, taskKey }, projectId)

/** A claim lasts longer than the slowest request, and expires if its process dies. */
const CLAIM_TIME = 10 * MINUTE

/**
 * Arguments for an `updateMany` that only one process can win. It replaces a lock, which must not
 * be held during a request.
 */
export function claim({ clock }: Context, id: string) {
  const now = clock.now()
  return {
    where: { id, OR: [{ claimedUntil: null }, { claimedUntil: { lte: now } }] },
    data: { claimedUntil: fromNow(clock, CLAIM_TIME) },
  }
}

export const release = (id: string) => ({ where: { id }, data: { claimedUntil: null } })

export const issueUrl = ({ config }: Context, projectId: string, issueId: string) =>
  `${config.publicUrl}/projects/${projectId}/issues/${issueId}`
