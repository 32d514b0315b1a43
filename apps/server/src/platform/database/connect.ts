import { join } from 'node:path'
import pg from 'pg'
import type { Config } from '../config.ts'
import { CommandError, errorCode, errorMessage } from '../errors.ts'
import type { Logger } from '../logger.ts'
import { serverListener, type Listen } from './listen.ts'
import { TAKE_PRESENCE_LOCK } from './presence.ts'

export interface Connection {
  pool: pg.Pool
  listen: Listen
  close: () => Promise<void>
}

const OLDEST_VERSION = 15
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

async function checkServer(connectionString: string) {
  const client = new ClientWithTimeouts({ connectionString })
  await client.connect()
  try {
    const { rows } = await client.query<{ version: number; encoding: string }>(
      `SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('server_encoding') AS encoding`,
    )
    const { version = 0, encoding } = rows[0] ?? {}
    if (version < OLDEST_VERSION)
      throw new Error(`it is PostgreSQL ${version}, and Drydock needs ${OLDEST_VERSION} or later`)
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and Drydock needs UTF8`)
  } finally {
    await client.end()
  }
}

export async function connectToServer(connectionString: string, log: Logger): Promise<Connection> {
  try {
    await checkServer(connectionString)
  } catch (error) {
    throw new CommandError(`Cannot use the database in DATABASE_URL: ${errorMessage(error)}.`)
  }
  const pool = new pg.Pool({
    connectionString,
    Client: ClientWithTimeouts,
    // Prisma's adapter takes every instant to be in UTC. Compiling short queries costs more than it saves.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its types say
    onConnect: (client) =>
      client.query(`SET TIME ZONE 'UTC'; SET jit = off; ${TAKE_PRESENCE_LOCK}`),
  })
  // A connection that breaks must not end the process. Its query fails, and the pool replaces it.
  pool.on('connect', (client) => client.on('error', () => {}))
  pool.on('error', (err) => log.warn({ err }, 'A database connection was lost'))
  const { listen, stop } = serverListener({ connectionString, ...TIMEOUTS }, log)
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
