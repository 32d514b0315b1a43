// Tells every server on the database that something has committed. Signals are not stored, so they
// may only speed up work that polling would also find.
import { AsyncResource } from 'node:async_hooks'
import { z } from 'zod'
import type { Database } from './database/client.ts'
import type { Connection } from './database/connect.ts'
import { PREPARED } from './database/prepared.ts'
import type { Logger } from './logger.ts'

const CHANNEL = 'drydock'

const Signal = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('event'), recordId: z.string() }),
  z.object({ kind: z.literal('job'), name: z.string() }),
  z.object({ kind: z.literal('notifications'), userId: z.string() }),
  z.object({ kind: z.literal('gap') }),
])
export type Signal = z.output<typeof Signal>

export interface Signals {
  /** Returns the function that unsubscribes. */
  subscribe(receive: (signal: Signal) => void): () => void
}

/** Inside a transaction they leave with the commit, or not at all. */
export async function sendSignals(database: Database, signals: Signal[]) {
  if (signals.length === 0) return
  const payloads = signals.map((signal) => JSON.stringify(signal))
  await database.sql.execute`
    ${PREPARED} SELECT pg_notify(${CHANNEL}, payload) FROM unnest(${payloads}::text[]) payload`
}

export const sendSignal = (database: Database, signal: Signal) => sendSignals(database, [signal])

export async function openSignals({ listen }: Connection, log: Logger): Promise<Signals> {
  const receivers = new Set<(signal: Signal) => void>()
  // Bound here, so that a receiver never runs inside the sender's transaction.
  const deliver = AsyncResource.bind((signal: Signal) => {
    for (const receive of receivers) receive(signal)
  })
  await listen(CHANNEL, {
    onGap: () => deliver({ kind: 'gap' }),
    onPayload(payload) {
      try {
        deliver(Signal.parse(JSON.parse(payload)))
      } catch (err) {
        log.warn({ err }, 'A signal could not be handled')
      }
    },
  })
  return {
    subscribe(receive) {
      receivers.add(receive)
      return () => void receivers.delete(receive)
    },
  }
}
