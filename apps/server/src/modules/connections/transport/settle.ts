import type { Connection, OutboxMessage } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { storable } from '../../../platform/storable.ts'
import { phraseBeside } from '../../../platform/stored-phrases.ts'
import { findAction, type Protocol } from './action.ts'
import { outOfStep, type Report } from './wire.ts'

const keyOf = ({ connectionId, sequence }: OutboxMessage) => ({
  connectionId_sequence: { connectionId, sequence },
})

/** A confirmed message also clears earlier failures with the same action and subject. */
const removeConfirmed = (ctx: Context, connectionId: string, sequences: number[]) =>
  ctx.sql.execute`
    WITH confirmed AS (
      DELETE FROM convey_outbox
      WHERE "connectionId" = ${connectionId}::uuid AND sequence = ANY(${sequences}::int[])
      RETURNING action, "subjectId", sequence
    )
    DELETE FROM convey_outbox failed USING confirmed
    WHERE failed."connectionId" = ${connectionId}::uuid AND failed.error IS NOT NULL
      AND failed.sequence < confirmed.sequence AND failed.action = confirmed.action
      AND failed."subjectId" IS NOT DISTINCT FROM confirmed."subjectId"`

/** Takes the answered messages off the queue. A repeated report changes nothing. */
export async function settle(
  ctx: Context,
  protocol: Protocol,
  connection: Connection,
  reports: Report[],
) {
  if (reports.length === 0) return
  const { id: connectionId } = connection
  await ctx.transaction(async () => {
    await takeLock(ctx, `convey out ${connectionId}`)
    const before = await ctx.db.connection.findUniqueOrThrow({ where: { id: connectionId } })
    const fresh = reports.filter(({ sequence }) => sequence > before.lastSettled)
    const rows = await ctx.db.outboxMessage.findMany({
      where: { connectionId, sequence: { in: fresh.map(({ sequence }) => sequence) } },
    })

    let { lastSettled } = before
    const confirmed: number[] = []
    for (const report of fresh) {
      const row = rows.find(({ sequence }) => sequence === report.sequence)
      if (row?.id !== report.id || row.sequence !== lastSettled + 1) throw outOfStep()
      if (report.status === 'request') {
        const data = { partsDelivered: report.partsHeld ?? 0 }
        await ctx.db.outboxMessage.update({ where: keyOf(row), data })
        break
      }

      lastSettled++
      const error = report.status === 'error' ? storable(report.error ?? '') : undefined
      const errorPhrase = error === undefined ? undefined : phraseBeside(error, report.errorPhrase)
      if (error === undefined) confirmed.push(row.sequence)
      else await ctx.db.outboxMessage.update({ where: keyOf(row), data: { error, errorPhrase } })
      if (row.partCount)
        await ctx.db.messagePart.deleteMany({ where: { connectionId, outgoing: true, id: row.id } })
      const action = findAction(protocol, connection, row.action)
      await action?.onReport?.(ctx, connection, row, { ...report, error, errorPhrase })
    }
    // Always lock the connection's row before the failed messages, to avoid a deadlock.
    await ctx.db.connection.update({ where: { id: connectionId }, data: { lastSettled } })
    await removeConfirmed(ctx, connectionId, confirmed)
  })
}
