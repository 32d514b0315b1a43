// pg-boss sets up its own tables, so a backup keeps only the jobs that have yet to run.
import type pg from 'pg'
import { readColumns, type Table } from './catalogue.ts'

export const JOBS = 'pgboss.job'

const KEPT_COLUMNS = new Set([
  'id',
  'name',
  'priority',
  'data',
  'state',
  'retry_limit',
  'retry_count',
  'retry_delay',
  'retry_backoff',
  'start_after',
  'singleton_key',
  'expire_in',
  'created_on',
  'completed_on',
  'output',
  'dead_letter',
  'policy',
])

export const IS_UNFINISHED = `state NOT IN ('completed', 'cancelled') AND NOT starts_with(name, '__pgboss__')`

/** A job that this version no longer has could never run. */
export const HAS_QUEUE = 'name IN (SELECT queue.name FROM pgboss.queue)'

/** One table, or none if the queue was never set up. */
export async function readJobTables(client: pg.PoolClient): Promise<Table[]> {
  const columns = (await readColumns(client, JOBS)).filter(({ name }) => KEPT_COLUMNS.has(name))
  return columns.length > 0 ? [{ name: JOBS, sqlName: JOBS, columns }] : []
}

/** Whatever was running when the backup was taken runs again. */
export async function requeueActiveJobs(client: pg.PoolClient) {
  await client.query(`UPDATE ${JOBS} SET state = 'created' WHERE state = 'active'`)
}
