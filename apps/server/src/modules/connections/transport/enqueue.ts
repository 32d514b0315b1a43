import { sideOf } from '@drydock/contracts'
import type { Connection } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { insertRows } from '../../../platform/database/bulk.ts'
import { newId } from '../../../platform/ids.ts'
import { sendSignal } from '../../../platform/signals.ts'
import type { ActionName } from './action.ts'

/** The name of the signal that wakes the diallers. */
export const DIAL = 'dial'

export interface Outgoing {
  action: ActionName
  subjectId?: string | null
  issueId?: string | null
  messageId?: string | null
  /** For an action that does not read its payload when it is sent. */
  payload?: unknown
}

export async function dialSoon(ctx: Context, connection: Connection) {
  if (sideOf(connection) !== 'testers') return
  const { id } = connection
  await ctx.db.connection.updateMany({ where: { id }, data: { nextDial: ctx.clock.now() } })
  await sendSignal(ctx, { kind: 'job', name: DIAL })
}

/**
 * Queues messages in the commit of their change, and returns the sequence number of the first. The
 * connection's row stays locked, so the numbers have no gaps and commit in their order.
 */
export async function enqueue(ctx: Context, connection: Connection, messages: Outgoing[]) {
  if (messages.length === 0) return 0
  if (!ctx.inTransaction()) throw new Error('A message was queued outside a transaction')
  const [locked] = await ctx.sql.query<{ lastQueued: number }[]>`
    UPDATE connections SET "lastQueued" = "lastQueued" + ${messages.length}
    WHERE id = ${connection.id}::uuid RETURNING "lastQueued"`
  // Disconnected at this very moment.
  if (!locked) return 0

  const first = locked.lastQueued - messages.length + 1
  const now = ctx.clock.now()
  const rows = messages.map(({ action, subjectId, issueId, messageId, payload }, index) => ({
    connectionId: connection.id,
    sequence: first + index,
    id: newId(now),
    action,
    subjectId: subjectId ?? null,
    issueId: issueId ?? null,
    messageId: messageId ?? null,
    payload: payload ?? null,
  }))
  await insertRows(ctx, 'convey_outbox', rows)
  await dialSoon(ctx, connection)
  return first
}

const lockConnection = (ctx: Context, id: string) =>
  ctx.sql.execute`SELECT FROM connections WHERE id = ${id}::uuid FOR NO KEY UPDATE`

/** Takes the failed messages off the queue, for the caller to queue again. */
export async function takeFailed(ctx: Context, connectionId: string, subjectId?: string) {
  const { db } = ctx
  await lockConnection(ctx, connectionId)
  const where = { connectionId, subjectId, error: { not: null }, givenUp: false }
  const rows = await db.outboxMessage.findMany({ where, orderBy: { sequence: 'asc' } })
  await db.outboxMessage.deleteMany({ where })
  return rows.map((row) => ({ ...row, action: row.action as ActionName }))
}

/**
 * Dismisses the failed messages, and returns their number. Those about a finding are kept, so that
 * it shows as undelivered until a later change succeeds.
 */
export async function giveUpFailed(ctx: Context, connectionId: string) {
  await lockConnection(ctx, connectionId)
  const { count } = await ctx.db.outboxMessage.updateMany({
    where: {
      connectionId,
      error: { not: null },
      givenUp: false,
      issueId: { not: null },
      messageId: null,
    },
    data: { givenUp: true },
  })
  return count + (await takeFailed(ctx, connectionId)).length
}

/** Call this before dropping queued messages, or chat that never arrived would show as delivered. */
export const unshareMessages = (ctx: Context, connectionId: string, which: 'all' | 'failed') =>
  ctx.sql.execute`
    UPDATE messages SET "connectionId" = NULL, "sourceType" = NULL WHERE id IN (
      SELECT "messageId" FROM convey_outbox
      WHERE "connectionId" = ${connectionId}::uuid AND action = 'issue_message_add'
        AND (error IS NOT NULL OR ${which === 'all'}::boolean)
    )`
