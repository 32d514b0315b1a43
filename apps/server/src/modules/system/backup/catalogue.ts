// What a database holds, asked of PostgreSQL itself, so that a new table needs no entry here.
import type { Queryable } from '../../../platform/database/sql-runner.ts'

export interface Column {
  name: string
  type: string
  hasFixedSize: boolean
}

export interface Table {
  name: string
  /** As it is written in a statement. */
  sqlName: string
  columns: Column[]
}

export const LEDGER = '_prisma_migrations'

export async function exists(db: Queryable, table: string) {
  return (await db.query('SELECT WHERE to_regclass($1) IS NOT NULL', [table])).rowCount === 1
}

const COLUMNS = `
  SELECT coalesce(json_agg(json_build_object(
    'name', attname, 'type', format_type(atttypid, atttypmod), 'hasFixedSize', attlen > 0
  ) ORDER BY attnum), '[]')
  FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''`

/** Every table but the record of migrations, and those that belong to an extension. */
export async function readTables(db: Queryable): Promise<Table[]> {
  const { rows } = await db.query<Table>(
    `SELECT relname AS name, quote_ident(relname) AS "sqlName", (${COLUMNS}) AS columns
     FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
     WHERE nspname = current_schema() AND relkind = 'r' AND relname <> $1
       AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
     ORDER BY relname`,
    [LEDGER],
  )
  return rows
}

export async function readColumns(db: Queryable, sqlName: string): Promise<Column[]> {
  const { rows } = await db.query<{ columns: Column[] }>(
    `SELECT (${COLUMNS}) AS columns FROM pg_class c WHERE oid = to_regclass($1)`,
    [sqlName],
  )
  return rows[0]?.columns ?? []
}

export async function readAppliedMigrations(db: Queryable) {
  if (!(await exists(db, LEDGER))) return []
  const { rows } = await db.query<{ name: string; checksum: string }>(
    `SELECT migration_name AS name, checksum FROM ${LEDGER}
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`,
  )
  return rows
}

export const sqlNames = (tables: Table[]) => tables.map(({ sqlName }) => sqlName).join(', ')

/** Every instance that has ever started has a user. An interrupted restore or first start leaves none. */
export const hasUsers = async (db: Queryable) =>
  (await exists(db, 'users')) && (await db.query('SELECT FROM users LIMIT 1')).rowCount === 1
