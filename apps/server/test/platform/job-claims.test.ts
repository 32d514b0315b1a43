import { expect, onTestFinished, test, vi } from 'vitest'
import { pruneJobs } from '../../src/modules/system/monitoring/index.ts'
import { createDatabase } from '../../src/platform/database/client.ts'
import { putBackAbandonedJobs } from '../../src/platform/job-claims.ts'
import { openJobs } from '../../src/platform/jobs.ts'
import { createLogger } from '../../src/platform/logger.ts'
import { openTestDatabase } from '../support/database.ts'
import { SERVER_URL } from '../support/postgres.ts'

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

test('age removes only the jobs that are over, and starts none a second time', async () => {
  const log = createLogger('silent')
  const connection = await openTestDatabase(log)
  const { pool } = connection
  const database = createDatabase(pool)
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const runner = await openJobs(connection, database, [], log)
  onTestFinished(async () => {
    await runner.stop()
    vi.useRealTimers()
    await connection.close()
  })
  // With pg-boss's default limits, which the jobs of 0.1.0 have.
  await pool.query(`
    INSERT INTO pgboss.job (name, state, data, started_on, completed_on, keep_until)
    SELECT 'run-import', state::pgboss.job_state, to_jsonb(state || ' ' || days), since,
      CASE WHEN state IN ('completed', 'failed') THEN since END, since + interval '14 days'
    FROM (VALUES ('active', 1), ('created', 40), ('retry', 40), ('completed', 0), ('completed', 1),
      ('failed', 29), ('failed', 31)) AS given (state, days),
      LATERAL (SELECT now() - days * interval '1 day' AS since) aged`)

  // Any upkeep of pg-boss's own is due now, and takes its statements in turns with these.
  await pool.query('UPDATE pgboss.version SET maintained_on = NULL')
  await vi.advanceTimersByTimeAsync(120_000)
  for (let turn = 0; turn < 20; turn++) await pool.query('SELECT 1')
  await pruneJobs.run(database)

  const { rows } = await pool.query(
    "SELECT data, state FROM pgboss.job WHERE name = 'run-import' ORDER BY data",
  )
  expect(rows.map(({ data, state }) => [data, state])).toEqual([
    ['active 1', 'active'],
    ['completed 0', 'completed'],
    ['created 40', 'created'],
    ['failed 29', 'failed'],
    ['retry 40', 'retry'],
  ])
})

test.runIf(SERVER_URL)('PostgreSQL is told to probe the connections that hold jobs', async () => {
  const { pool, close } = await openTestDatabase(createLogger('silent'))
  onTestFinished(close)
  const { rows } = await pool.query(
    "SELECT source FROM pg_settings WHERE starts_with(name, 'tcp_keepalives')",
  )
  expect(rows.map(({ source }) => source)).toEqual(['session', 'session', 'session'])
})
