// The testers' side, which makes all the requests.
import { CONNECTION_TYPE, type Phrase } from '@drydock/contracts'
import { z } from 'zod'
import type { Connection } from '../../../generated/client.ts'
import { fromNow } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import type { Daemon } from '../../../platform/daemons.ts'
import { AppError } from '../../../platform/errors.ts'
import { IS_HELD, OutboundError } from '../../../platform/outbound/index.ts'
import { errorColumns } from '../../../platform/stored-phrases.ts'
import type { Protocol } from './action.ts'
import { call, nextCounter } from './call.ts'
import { emitEstablished } from './connection.ts'
import { DIAL } from './enqueue.ts'
import { receive } from './inbox.ts'
import { readBatch } from './outbox.ts'
import { settle } from './settle.ts'
import { MessageReply } from './wire.ts'

/** How long the customer's changes wait at most while all is well. */
const POLL_MS = 5_000
const FIRST_PAUSE_MS = 1_000
const LONGEST_PAUSE_MS = 60_000
/** If a server dies while it dials, another takes over after this long. */
const LEASE_MS = 10_000
const LOOK_EVERY_MS = 1_000
/** Stops a faulty peer from keeping us dialling without a pause. */
const MAX_ROUNDS_PER_DIAL = 100

const update = (
  { db }: Context,
  id: string,
  data: Partial<Pick<Connection, DialColumn> & { errorPhrase: Phrase }>,
) => db.connection.updateMany({ where: { id }, data })

type DialColumn = 'error' | 'failedDials' | 'lastIncomingPong' | 'leasedUntil' | 'nextDial'

function recordAnswer(ctx: Context, connection: Connection) {
  return ctx.transaction(async () => {
    const lastIncomingPong = ctx.clock.now()
    await update(ctx, connection.id, { lastIncomingPong, error: null, failedDials: 0 })
    if (!connection.lastIncomingPong) await emitEstablished(ctx, connection)
  })
}

/** One round trip. Says whether either side had anything to send. */
async function exchange(ctx: Context, protocol: Protocol, id: string, signal?: AbortSignal) {
  const connection = await nextCounter(ctx, id)
  const batch = await readBatch(ctx, protocol, connection)
  const reply = await call(ctx, connection, 'message', batch, { reply: MessageReply, signal })
  await settle(ctx, protocol, connection, reply.reports)
  const reports = await receive(ctx, protocol, connection, reply)
  if (reports.length > 0)
    await call(
      ctx,
      await nextCounter(ctx, id),
      'report',
      { reports },
      { reply: z.object({}), signal },
    )
  await recordAnswer(ctx, connection)
  return batch.messages.length + reply.messages.length > 0
}

async function recordFailure(ctx: Context, id: string, failure: unknown) {
  const connection = await ctx.db.connection.findUnique({ where: { id } })
  if (!connection) return
  const isExplained = failure instanceof AppError || failure instanceof OutboundError
  if (!isExplained) ctx.log.error({ err: failure, connectionId: id }, 'A connection failed')
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** connection.failedDials, LONGEST_PAUSE_MS)
  await update(ctx, id, {
    ...errorColumns(isExplained ? failure.phrase : 'This server failed. Its log has the cause.'),
    failedDials: connection.failedDials + 1,
    nextDial: fromNow(ctx.clock, pause),
  })
}

async function dial(ctx: Context, protocol: Protocol, id: string, stopping?: AbortSignal) {
  let renewal: Promise<unknown> | undefined
  const heartbeat = setInterval(() => {
    renewal ??= update(ctx, id, { leasedUntil: fromNow(ctx.clock, LEASE_MS) })
      .catch((err: unknown) => ctx.log.warn({ err }, "A connection's lease was not renewed"))
      .finally(() => (renewal = undefined))
  }, LEASE_MS / 3)

  try {
    for (let round = 0; round < MAX_ROUNDS_PER_DIAL; round++) {
      if (!(await exchange(ctx, protocol, id, stopping))) break
    }
  } catch (error) {
    if (!stopping?.aborted) await recordFailure(ctx, id, error)
  } finally {
    clearInterval(heartbeat)
    await renewal
    await update(ctx, id, { leasedUntil: null })
  }
}

/** Leases the connections that are due, and that no other server is dialling. */
async function leaseDue(ctx: Context): Promise<string[]> {
  const now = ctx.clock.now()
  const due = await ctx.sql.query<{ id: string }[]>`
    UPDATE connections SET "leasedUntil" = ${fromNow(ctx.clock, LEASE_MS)}, "nextDial" = ${fromNow(ctx.clock, POLL_MS)}
    WHERE id IN (
      SELECT id FROM connections
      WHERE type = ${CONNECTION_TYPE.testers} AND secret IS NOT NULL AND "nextDial" <= ${now}
        AND ("leasedUntil" IS NULL OR "leasedUntil" <= ${now}) AND NOT ${IS_HELD}
      FOR NO KEY UPDATE SKIP LOCKED
    ) RETURNING id`
  return due.map(({ id }) => id)
}

/** Dials each connection that is due, and waits until all have finished. */
export async function dialDue(ctx: Context, protocol: Protocol) {
  await Promise.all((await leaseDue(ctx)).map((id) => dial(ctx, protocol, id)))
}

/** Connections are dialled side by side, so that a dead peer holds up no other. */
export const dialler =
  (protocol: Protocol): Daemon =>
  async (ctx, stopping) => {
    const dials = new Map<string, Promise<unknown>>()
    const logFailure = (err: unknown) => ctx.log.error({ err }, 'The dialler failed')
    let isDue = true
    let wake = () => {}
    function lookNow() {
      isDue = true
      wake()
    }
    const timer = setInterval(lookNow, LOOK_EVERY_MS)
    const unsubscribe = ctx.signals.subscribe((signal) => {
      if (signal.kind === 'job' && signal.name === DIAL) lookNow()
    })
    stopping.addEventListener('abort', lookNow)

    while (!stopping.aborted) {
      isDue = false
      for (const id of (await leaseDue(ctx).catch(logFailure)) ?? []) {
        // A lease runs out while the embedded database is busy with an import.
        if (dials.has(id)) continue
        const work = dial(ctx, protocol, id, stopping).catch(logFailure)
        dials.set(
          id,
          work.finally(() => dials.delete(id)),
        )
      }
      if (!isDue) await new Promise<void>((resolve) => (wake = resolve))
    }
    clearInterval(timer)
    unsubscribe()
    await Promise.all(dials.values())
  }
