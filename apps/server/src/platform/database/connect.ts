import { join } from 'node:path'
import pg from 'pg'
import type { Config } from '../config.ts'
import { CommandError, errorCode, errorMessage } from '../errors.ts'
import type { Logger } from '../logger.ts'
import { checkOwnSessions, checkServer } from './check-server.ts'
import { serverListener, type Listen } from './listen.ts'
import { TAKE_PRESENCE_LOCK } from './presence.ts'
import { isTurnedDown, offersNoTls, waysToConnect } from './tls.ts'

export interface Connection {
  pool: pg.Pool
  listen: Listen
  /** Of an embedded database that is kept on disk. */
  folder?: string | undefined
  close: () => Promise<void>
}

const CONNECT_TIMEOUT_MS = 10_000

/** Without these, a query would wait for ever on a database that has silently gone. */
const TIMEOUTS = {
  connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  keepAlive: true,
  keepAliveInitialDelayMillis: 30_000,
}

/** The timeout is set on the client. On the pool it would also limit the wait for a free connection. */
class ClientWithTimeouts extends pg.Client {
  constructor(settings?: pg.ClientConfig) {
    super({ ...settings, ...TIMEOUTS })
  }
}

async function withClient(settings: pg.ClientConfig, use: (client: pg.Client) => Promise<void>) {
  const client = new ClientWithTimeouts(settings)
  // Its query fails too, and says why.
  client.on('error', () => {})
  try {
    await client.connect()
    await use(client)
  } finally {
    await client.end()
  }
}

async function checked(settings: pg.ClientConfig) {
  await withClient(settings, async (one) => {
    await checkServer(one)
    await withClient(settings, (other) => checkOwnSessions(one, other))
  })
  return settings
}

/** The choice for or against TLS is made once, and holds for every later connection. */
async function workingSettings(databaseUrl: string): Promise<pg.ClientConfig> {
  const [preferred, fallback] = waysToConnect(databaseUrl)
  try {
    return await checked(preferred)
  } catch (first) {
    if (!fallback || !isTurnedDown(first)) throw first
    return checked(fallback).catch((second: unknown) => {
      // Report the attempt that got further.
      throw isTurnedDown(second) && !offersNoTls(first) ? first : second
    })
  }
}

export async function connectToServer(databaseUrl: string, log: Logger): Promise<Connection> {
  const settings = await workingSettings(databaseUrl).catch((error: unknown) => {
    throw new CommandError(`Cannot use the database in DATABASE_URL: ${errorMessage(error)}.`)
  })
  const pool = new pg.Pool({
    ...settings,
    Client: ClientWithTimeouts,
    // Prisma's adapter takes every instant to be in UTC. Compiling short queries costs more than it saves.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its types say
    onConnect: (client) =>
      client.query(`SET TIME ZONE 'UTC'; SET jit = off; ${TAKE_PRESENCE_LOCK}`),
  })
  // A connection that breaks must not end the process. Its query fails, and the pool replaces it.
  pool.on('connect', (client) => client.on('error', () => {}))
  pool.on('error', (err) => log.warn({ err }, 'A database connection was lost'))
  const { listen, stop } = serverListener({ ...settings, ...TIMEOUTS }, log)
  return { pool, listen, close: () => stop().then(() => pool.end()) }
}

export const embeddedFolder = ({ dataDir }: Config) => join(dataDir, 'database')

export async function connect(config: Config, log: Logger): Promise<Connection> {
  if (config.databaseUrl) return connectToServer(config.databaseUrl, log)
  // Loaded on demand: it is large, and a server on PostgreSQL never needs it.
  const { openEmbedded } = await import('./embedded.ts')
  try {
    return await openEmbedded({ folder: embeddedFolder(config) })
  } catch (error) {
    if (errorCode(error) === undefined) throw error
    throw new CommandError(`DATA_DIR cannot hold the database: ${errorMessage(error)}.`)
  }
}
