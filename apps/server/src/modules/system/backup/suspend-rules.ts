import type pg from 'pg'
import type { Table } from './catalogue.ts'

const SUSPENSIONS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS suspend,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS resume
  FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])
  UNION ALL
  SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
    format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
  FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O' AND tgrelid = ANY($1::text[]::regclass[])
  UNION ALL
  SELECT format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
  FROM pg_index WHERE NOT indisunique AND NOT indisexclusion AND indrelid = ANY($1::text[]::regclass[])`

/**
 * Sets aside foreign keys, so that rows load in any order; triggers, whose work is in the backup
 * already; and indexes, which are quicker built at the end. The tables' owner may do all of this,
 * where `session_replication_role` takes a superuser. Returns the function that puts them back.
 */
export async function suspendRules(client: pg.PoolClient, tables: Table[]) {
  const { rows } = await client.query<{ suspend: string; resume: string }>(SUSPENSIONS, [
    tables.map(({ sqlName }) => sqlName),
  ])
  for (const { suspend } of rows) await client.query(suspend)
  return async () => {
    for (const { resume } of rows) await client.query(resume)
  }
}
