// Reads the head of a connection's queue into one batch. A message stays queued until it is answered.
import type { Connection, OutboxMessage } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { groupByAction, type Protocol } from './action.ts'
import { BATCH_BYTES, BATCH_MESSAGES, MAX_PARTS, PART_BYTES } from './wire.ts'
import type { Batch, FlowMessage } from './wire.ts'

const headerOf = ({ id, sequence, action }: OutboxMessage) =>
  ({ id, sequence, action, status: 'request' }) as const

/**
 * Stands in for a message that can no longer be sent, so that the sequence has no gap. With a
 * reason, it counts as failed.
 */
const skipped = (row: OutboxMessage, reason?: 'too_large'): FlowMessage => ({
  ...headerOf(row),
  action: 'flow_action',
  payload: { kind: 'skip', reason },
})

/** The parts are stored, since the subject may change between the first and the last. */
function cutIntoParts(ctx: Context, row: OutboxMessage, payload: Buffer<ArrayBuffer>) {
  const { connectionId, id, sequence } = row
  const partCount = Math.ceil(payload.length / PART_BYTES)
  return ctx.transaction(async () => {
    await takeLock(ctx, `convey out ${connectionId}`)
    const { count } = await ctx.db.outboxMessage.updateMany({
      where: { connectionId, sequence, partCount: null, error: null },
      data: { partCount },
    })
    // Another request has already split this message, or received its answer.
    if (count === 0) return
    for (let index = 0; index < partCount; index++) {
      const content = payload.subarray(index * PART_BYTES, (index + 1) * PART_BYTES)
      await ctx.db.messagePart.createMany({
        data: { connectionId, outgoing: true, id, index, content },
      })
    }
  })
}

async function nextPart({ db }: Context, { connectionId, sequence }: OutboxMessage) {
  const row = await db.outboxMessage.findFirst({ where: { connectionId, sequence } })
  if (!row?.partCount) return []
  const index = Math.min(row.partsDelivered, row.partCount - 1)
  const part = await db.messagePart.findFirst({
    where: { connectionId, outgoing: true, id: row.id, index },
  })
  if (!part) return []
  const content = Buffer.from(part.content).toString('base64')
  return [{ ...headerOf(row), part: { index, count: row.partCount, content } }]
}

async function writeMessages(ctx: Context, protocol: Protocol, connection: Connection) {
  const queued = await ctx.db.outboxMessage.findMany({
    where: { connectionId: connection.id, sequence: { gt: connection.lastSettled }, error: null },
    orderBy: { sequence: 'asc' },
    take: BATCH_MESSAGES,
  })
  const [head] = queued
  if (head?.partCount) return nextPart(ctx, head)

  const messages: FlowMessage[] = []
  let size = 0
  for (const { action, messages: rows } of groupByAction(protocol, connection, queued)) {
    const payloads =
      (await action?.write?.(ctx, connection, rows)) ?? rows.map(({ payload }) => payload)
    for (const [index, row] of rows.entries()) {
      // A message in parts travels alone.
      if (row.partCount) return messages
      if (index === payloads.length) return messages
      const payload = payloads[index]
      let message = payload === undefined ? skipped(row) : { ...headerOf(row), payload }
      const bytes = Buffer.from(JSON.stringify(message.payload))
      if (bytes.length > MAX_PARTS * PART_BYTES) message = skipped(row, 'too_large')
      else if (bytes.length > PART_BYTES) {
        await cutIntoParts(ctx, row, bytes)
        return row === head ? nextPart(ctx, row) : messages
      }
      size += Buffer.byteLength(JSON.stringify(message))
      if (size > BATCH_BYTES) return messages
      messages.push(message)
    }
  }
  return messages
}

export const readBatch = async (
  ctx: Context,
  protocol: Protocol,
  connection: Connection,
): Promise<Batch> => ({
  settled: connection.lastSettled,
  messages: await writeMessages(ctx, protocol, connection),
})
