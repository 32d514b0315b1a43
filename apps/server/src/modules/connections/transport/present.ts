import type { ConnectionHealth, Delivery } from '@drydock/contracts'
import type { Connection, Prisma } from '../../../generated/client.ts'
import { MINUTE } from '../../../platform/clock.ts'
import type { Services } from '../../../platform/context.ts'
import { presentError } from '../../../platform/stored-phrases.ts'

/** Longer than the longest pause between two dials. */
const SILENT_AFTER_MS = 2 * MINUTE

export const presentTimes = (connection: Connection | null) => ({
  lastIncomingPong: connection?.lastIncomingPong?.toISOString() ?? null,
  lastOutgoingPing: connection?.lastOutgoingPing?.toISOString() ?? null,
})

function statusOf(connection: Connection | null, silence: number): ConnectionHealth['status'] {
  if (!connection) return 'NOT_CONNECTED'
  if (connection.error !== null) return 'ERROR'
  if (!connection.lastIncomingPong) return 'PENDING'
  return silence > SILENT_AFTER_MS ? 'SILENT' : 'CONNECTED'
}

export function presentHealth(
  { clock }: Services,
  connection: Connection | null,
): ConnectionHealth {
  const silence = clock.now().getTime() - (connection?.lastIncomingPong?.getTime() ?? 0)
  const status = statusOf(connection, silence)
  return {
    ...presentTimes(connection),
    status,
    silentForSeconds: status === 'SILENT' ? Math.floor(silence / 1000) : null,
    ...presentError(connection),
    peerName: connection?.peerName ?? null,
    url: connection?.url ?? null,
  }
}

export async function readDelivery(
  { db }: Services,
  where: Prisma.OutboxMessageWhereInput & { connectionId: string },
): Promise<Delivery> {
  const counts = await db.outboxMessage.count({ where, select: { _all: true, error: true } })
  const failed = counts.error
  const queued = counts['_all'] - failed
  if (failed === 0)
    return { status: queued > 0 ? 'queued' : 'delivered', queued, failed, ...presentError(null) }
  const latest = await db.outboxMessage.findFirst({
    where: { ...where, error: { not: null } },
    orderBy: { sequence: 'desc' },
  })
  return { status: 'failed', queued, failed, ...presentError(latest) }
}
