// Applies prisma/migrations, and records them as `prisma migrate deploy` does.
import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type pg from 'pg'
import { CommandError, errorMessage } from '../errors.ts'
import { paths } from '../paths.ts'

const PRISMA_LOCK = 72_707_369
const BYTES_WORTH_ANALYSING = 1_000_000

const CREATE_MIGRATIONS_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`

interface Migration {
  name: string
  sql: string
  checksum: string
}

export function readMigrations(folder = paths.migrations): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .toSorted()
    .map((name) => {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8')
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') }
    })
}

async function pendingMigrations(
  client: pg.PoolClient,
  migrations: Migration[],
): Promise<Migration[]> {
  await client.query(CREATE_MIGRATIONS_TABLE)
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL',
  )
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name)
    if (!known)
      throw new CommandError(
        `The database is from a newer version of Drydock (it has the migration ${name}).`,
      )
    if (known.checksum !== checksum)
      throw new CommandError(`The migration ${name} was edited after it was applied.`)
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name))
}

async function apply(client: pg.PoolClient, { name, sql, checksum }: Migration) {
  await client.query('BEGIN')
  try {
    await client.query(sql)
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    )
    await client.query('COMMIT')
  } catch (error) {
    await client.query('ROLLBACK')
    throw new CommandError(
      `The migration ${name} failed and was rolled back: ${errorMessage(error)}.`,
    )
  }
}

/** Data that a migration wrote has no statistics yet, so queries on it would get bad plans. */
async function analyseLargeTables(client: pg.PoolClient) {
  const { rows } = await client.query<{ name: string }>(
    `SELECT oid::regclass::text AS name FROM pg_class
     WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND pg_relation_size(oid) > $1`,
    [BYTES_WORTH_ANALYSING],
  )
  for (const { name } of rows) await client.query(`ANALYZE ${name}`)
}

export const migrate = (pool: pg.Pool, folder?: string) =>
  applyMigrations(pool, readMigrations(folder))

export async function applyMigrations(pool: pg.Pool, migrations: Migration[]) {
  const client = await pool.connect()
  try {
    // Servers that start together take turns.
    await client.query('SELECT pg_advisory_lock($1)', [PRISMA_LOCK])
    const pending = await pendingMigrations(client, migrations)
    for (const migration of pending) await apply(client, migration)
    if (pending.length > 0) await analyseLargeTables(client)
  } catch (error) {
    throw error instanceof CommandError
      ? error
      : new CommandError(`Cannot set up the database: ${errorMessage(error)}.`)
  } finally {
    await client
      .query('SELECT pg_advisory_unlock($1)', [PRISMA_LOCK])
      .finally(() => client.release())
  }
}
