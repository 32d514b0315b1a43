// PGlite behind an ordinary pg.Pool, so that both kinds of database share one code path.
import { existsSync, renameSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm'
import pg from 'pg'
import { flushFolder, flushTree } from '../flush.ts'
import { lockFolder } from './folder-lock.ts'
import type { Listen } from './listen.ts'
import { FLUSHING_START_PARAMS, fsync } from './pglite-flush.ts'
import { PGliteSocket } from './pglite-socket.ts'

export interface EmbeddedOptions {
  /** Without one, the database lives in memory. */
  folder?: string
  /** A dump to start from. */
  snapshot?: Blob
}

const extensions = { pg_trgm }

/** Creates it under a temporary name, so that an interrupted first start leaves no partial database. */
async function createFolder(folder: string) {
  const unfinished = `${folder}.new`
  rmSync(unfinished, { recursive: true, force: true })
  await (await PGlite.create({ dataDir: unfinished, extensions })).close()
  flushTree(unfinished)
  renameSync(unfinished, folder)
  flushFolder(dirname(folder))
}

const onDisk = (dataDir: string) => ({
  dataDir,
  startParams: FLUSHING_START_PARAMS,
  extensions: { ...extensions, fsync },
})

export async function openEmbedded({ folder, snapshot }: EmbeddedOptions) {
  const unlock = folder ? await lockFolder(folder) : undefined
  if (folder && !existsSync(folder)) await createFolder(folder)
  const engine = await PGlite.create({
    loadDataDir: snapshot,
    ...(folder ? onDisk(folder) : { extensions }),
  })
  await engine.exec("SET TIME ZONE 'UTC'")

  // PGlite is one session: a second connection would share, and corrupt, the first one's transaction.
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new PGliteSocket(engine),
  })

  // PGlite's one session outlives the pool's clients, so notifications arrive on the current client.
  const receivers: ((notification: pg.Notification) => void)[] = []
  pool.on('connect', (client) =>
    client.on('notification', (notification) => {
      for (const receive of receivers) receive(notification)
    }),
  )
  const listen: Listen = async (channel, { onPayload }) => {
    receivers.push((heard) => heard.channel === channel && onPayload(heard.payload ?? ''))
    await pool.query(`LISTEN ${pg.escapeIdentifier(channel)}`)
  }

  return {
    engine,
    folder,
    pool,
    listen,
    close: async () => {
      await pool.end()
      await engine.close()
      unlock?.()
    },
  }
}
