import pg from 'pg'
import type { Logger } from '../logger.ts'
import { TAKE_PRESENCE_LOCK } from './presence.ts'

interface Receiver {
  onPayload: (payload: string) => void
  /** The connection is back after a break, in which notifications were lost. */
  onGap: () => void
}

/** Receives what is sent with NOTIFY, until the connection is closed. */
export type Listen = (channel: string, receiver: Receiver) => Promise<void>

const RECONNECT_MS = 1_000

/** Listens on a connection outside the pool, and replaces it when it breaks. */
export function serverListener(settings: pg.ClientConfig, log: Logger) {
  const clients = new Set<pg.Client>()
  let isStopped = false

  async function connect(channel: string, receiver: Receiver) {
    const client = new pg.Client(settings)
    clients.add(client)
    client.on('notification', ({ payload = '' }) => receiver.onPayload(payload))
    client.on('error', (err) => log.warn({ err }, 'The connection for live updates was lost'))
    client.once('end', () => {
      clients.delete(client)
      setTimeout(() => {
        // A failed attempt also ends its client, and that event schedules the next attempt.
        if (!isStopped) connect(channel, receiver).then(receiver.onGap, () => {})
      }, RECONNECT_MS).unref()
    })
    try {
      await client.connect()
      await client.query(`LISTEN ${pg.escapeIdentifier(channel)}; ${TAKE_PRESENCE_LOCK}`)
    } catch (error) {
      void client.end()
      throw error
    }
  }

  async function stop() {
    isStopped = true
    await Promise.all([...clients].map((client) => client.end()))
  }

  return { listen: connect, stop }
}
