import { open, readFile } from 'node:fs/promises'
import { gunzipSync } from 'node:zlib'
import { expect } from 'vitest'
import { restoreDatabase } from '../../src/app.ts'
import { openArchive } from '../../src/modules/system/backup/index.ts'
import { createLogger } from '../../src/platform/logger.ts'

export const silent = createLogger('silent')

export async function restoreFrom(path, connection, onProgress) {
  const file = await open(path)
  try {
    return await restoreDatabase(connection, await openArchive(file), silent, onProgress)
  } finally {
    await file.close()
  }
}

/** Checks and deletes the two rows that a restore adds, so that the rest can be compared exactly. */
export async function takeRestoreRecord(db, { created, version }) {
  const hold = await db.query(`DELETE FROM settings WHERE key = 'outboundHold' RETURNING value`)
  expect(hold.rows).toEqual([{ value: { since: expect.any(String), backupTime: created } }])
  const { rows } = await db.query(
    `DELETE FROM audit_records WHERE type = 'backup.restored' RETURNING origin, "actorId", details`,
  )
  expect(rows).toEqual([
    { origin: 'system', actorId: null, details: { backupTime: created, backupVersion: version } },
  ])
}

/** An archive as the manual describes it, read without the product's reader. */
export async function readArchive(path) {
  const lines = String(gunzipSync(await readFile(path))).split('\n')
  const manifest = JSON.parse(lines.shift())
  const tables = manifest.tables.map((table) => ({
    ...table,
    rows: lines.splice(0, table.rows).map((line) => JSON.parse(line)),
  }))
  return { ...manifest, tables }
}

/** Every table's rows and every sequence, index, constraint and trigger, as text. */
export async function contentsOf(db) {
  const read = async (query) =>
    (await db.query(`SELECT left(t::text, 500) || md5(t::text) AS t FROM (${query}) t`)).rows
      .map(({ t }) => t)
      .toSorted()
  const { rows: tables } = await db.query(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'",
  )
  const contents = {
    migrations: await read('SELECT migration_name, checksum FROM _prisma_migrations'),
    sequences: await read('SELECT sequencename, last_value FROM pg_sequences'),
    indexes: await read("SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'"),
    constraints: await read(
      "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype <> 'n'",
    ),
    triggers: await read('SELECT tgname, tgenabled FROM pg_trigger WHERE NOT tgisinternal'),
    jobs: await read(
      "SELECT id, name, data, retry_limit, retry_count, start_after FROM pgboss.job WHERE state <> 'completed' AND name !~ '^__'",
    ),
  }
  for (const { tablename } of tables)
    contents[`table ${tablename}`] = await read(`SELECT * FROM "${tablename}"`)
  return contents
}
