import { expect, onTestFinished, test } from 'vitest'
import { putBackAbandonedJobs } from '../src/platform/job-claims.ts'
import { createLogger } from '../src/platform/logger.ts'
import { openTestDatabase } from './support/database.ts'

test("a dead server's job is put back, unless it is an event's and has no attempt left", async () => {
  const { pool, close } = await openTestDatabase(createLogger('silent'))
  onTestFinished(close)
  await pool.query("INSERT INTO pgboss.schedule (name, cron) VALUES ('send-mail', '* * * * *')")
  await pool.query(`
    INSERT INTO pgboss.job (name, retry_count, retry_limit, state, output)
    SELECT name, retries, 2, 'active', '{"process": -1}'
    FROM (VALUES ('notify', 1), ('notify', 2), ('send-mail', 2)) AS given (name, retries)`)

  await putBackAbandonedJobs(pool)
  const { rows } = await pool.query('SELECT state FROM pgboss.job ORDER BY name, retry_count')
  expect(rows.map(({ state }) => state)).toEqual(['retry', 'failed', 'retry'])
})
