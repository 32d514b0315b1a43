import pg from 'pg'
import type { Clock } from '../../../platform/clock.ts'
import { fromText } from '../../../platform/database/column-text.ts'
import { applyMigrations, readMigrations } from '../../../platform/database/migrate.ts'
import { CommandError } from '../../../platform/errors.ts'
import { countRows, type Archive, type Manifest, type OnProgress } from './archive.ts'
import { recordRestore } from './audit.ts'
import {
  exists,
  hasUsers,
  readAppliedMigrations,
  readTables,
  sqlNames,
  type Table,
} from './catalogue.ts'
import { quarantine } from './quarantine.ts'
import { HAS_QUEUE, JOBS, readJobTables, requeueActiveJobs } from './queued-jobs.ts'
import { suspendRules } from './suspend-rules.ts'
import { inLongTransaction } from './transaction.ts'

/** Statistics of a table that is still small would mislead the planner once it grows. */
const ROWS_WORTH_ANALYSING = 1_000

/** The migrations that give a database the shape of the backup's. Refuses one from a later version. */
export function migrationsOf({ migrations, version }: Manifest) {
  const known = readMigrations()
  return migrations.map(({ name, checksum }) => {
    const migration = known.find((candidate) => candidate.name === name)
    if (!migration) {
      throw new CommandError(
        `The backup is from a newer version of Drydock (${version}, with the migration ${name}).`,
      )
    }
    if (migration.checksum !== checksum)
      throw new CommandError(`The migration ${name} was edited after the backup was made.`)
    return migration
  })
}

async function requireUnused(db: pg.Pool | pg.PoolClient, { migrations }: Manifest) {
  const applied = await readAppliedMigrations(db)
  const isUnused =
    applied.length === 0
      ? (await readTables(db)).length === 0
      : applied.every(({ name }) => migrations.some((wanted) => wanted.name === name)) &&
        (await exists(db, 'users')) &&
        !(await hasUsers(db))
  if (isUnused) return
  throw new CommandError(
    'The database is in use, and a restore never overwrites data. Name an empty database in DATABASE_URL, or a new DATA_DIR.',
  )
}

function insertStatement(table: Table, archivedColumns: string[]) {
  const columns = table.columns.filter(({ name }) => archivedColumns.includes(name))
  const names = columns.map(({ name }) => pg.escapeIdentifier(name)).join(', ')
  const values = columns.map((column) =>
    fromText(column, `line ->> ${archivedColumns.indexOf(column.name)}`),
  )
  return `
    INSERT INTO ${table.sqlName} (${names}) OVERRIDING SYSTEM VALUE
    SELECT * FROM (SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb) line) given (${names})
    WHERE ${table.name === JOBS ? HAS_QUEUE : 'TRUE'}`
}

/** What someone added to the old database by hand has no place in the new one. */
function planInserts(manifest: Manifest, tables: Table[]) {
  const inserts = new Map<string, string>()
  const leftOut: string[] = []
  for (const { name, columns } of manifest.tables) {
    const table = tables.find((candidate) => candidate.name === name)
    if (!table) {
      leftOut.push(name)
      continue
    }
    inserts.set(name, insertStatement(table, columns))
    for (const column of columns)
      if (!table.columns.some((own) => own.name === column)) leftOut.push(`${name}.${column}`)
  }
  return { inserts, leftOut }
}

async function load(client: pg.PoolClient, archive: Archive, onProgress?: OnProgress) {
  const { manifest } = archive
  const tables = await readTables(client)
  await client.query(`LOCK TABLE ${sqlNames(tables)}`)
  // Again, since a server may have started meanwhile.
  await requireUnused(client, manifest)
  const resumeRules = await suspendRules(client, tables)
  const loaded = [...tables, ...(await readJobTables(client))]
  // Migrations bring rows of their own, such as the built-in statuses.
  await client.query(`TRUNCATE ${sqlNames(loaded)} RESTART IDENTITY`)

  const { inserts, leftOut } = planInserts(manifest, loaded)
  let done = 0
  for await (const { table, rows } of archive.batches()) {
    const insert = inserts.get(table)
    if (insert) await client.query(insert, [`[${rows.join(',')}]`])
    done += rows.length
    onProgress?.(done, countRows(manifest))
  }
  await requeueActiveJobs(client)
  for (const { name, value } of manifest.sequences)
    await client.query('SELECT setval(to_regclass($1), $2)', [pg.escapeIdentifier(name), value])

  await resumeRules()
  const large = tables.filter((table) =>
    manifest.tables.some(({ name, rows }) => name === table.name && rows >= ROWS_WORTH_ANALYSING),
  )
  if (large.length > 0) await client.query(`ANALYZE ${sqlNames(large)}`)
  return { leftOut }
}

interface RestoreOptions {
  /** Sets up the job queue's tables. */
  prepareQueue: () => Promise<void>
  clock: Clock
  onProgress?: OnProgress
}

/** Gives an unused database the backup's schema, then all its rows or none. The next start migrates on. */
export async function restore(pool: pg.Pool, archive: Archive, options: RestoreOptions) {
  const migrations = migrationsOf(archive.manifest)
  await requireUnused(pool, archive.manifest)
  await applyMigrations(pool, migrations)
  await options.prepareQueue()
  return inLongTransaction(pool, 'ISOLATION LEVEL READ COMMITTED', async (client) => {
    const loaded = await load(client, archive, options.onProgress)
    await quarantine(client, archive.manifest, options.clock)
    await recordRestore(client, archive.manifest, options.clock)
    return loaded
  })
}
