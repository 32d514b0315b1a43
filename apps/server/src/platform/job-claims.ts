// Time cannot tell a slow job from that of a dead server. So jobs are claimed here, in pg-boss's
// table, under the number of this process, and are put back as soon as that process is gone.
import pg from 'pg'
import { prepared, statementName } from './database/prepared.ts'
import { isProcessGone, THIS_PROCESS } from './database/presence.ts'

export interface ClaimedJob {
  id: string
  data: unknown
}

const HOLDER = `(output->>'process')::int`
const INTERRUPTED = 'The server stopped, or lost its database, while this job ran.'

/** Each queue is a partition. With its name as a literal, PostgreSQL plans the statement once, for that partition. */
function onQueue(name: string, statement: (isNamed: string) => string) {
  const text = prepared(statement(`name = ${pg.escapeLiteral(name)}`))
  return { name: statementName({ sql: text }), text }
}

export async function claimJob(pool: pg.Pool, name: string): Promise<ClaimedJob | undefined> {
  const claim = onQueue(
    name,
    (isNamed) => `
      UPDATE pgboss.job
      SET state = 'active', started_on = now(), output = $1,
        retry_count = retry_count + (started_on IS NOT NULL)::int
      WHERE ${isNamed} AND id = (
        SELECT id FROM pgboss.job WHERE ${isNamed} AND state < 'active' AND start_after <= now()
        ORDER BY start_after LIMIT 1 FOR UPDATE SKIP LOCKED
      ) RETURNING id, data`,
  )
  const { rows } = await pool.query<ClaimedJob>(claim, [{ process: THIS_PROCESS }])
  return rows[0]
}

export async function completeJob(pool: pg.Pool, name: string, id: string) {
  const complete = onQueue(
    name,
    (isNamed) => `
      UPDATE pgboss.job SET state = 'completed', completed_on = now(), output = NULL
      WHERE ${isNamed} AND id = $1 AND state = 'active'`,
  )
  await pool.query(complete, [id])
}

/**
 * An interruption counts as an attempt, so that a job which kills its server cannot do so for ever.
 * A scheduled job would come again anyway, and giving it up would only raise a false alarm.
 */
const HAS_NO_RETRIES_LEFT =
  'retry_count >= retry_limit AND name NOT IN (SELECT s.name FROM pgboss.schedule s)'

const putBack = (condition: string) => `
  UPDATE pgboss.job
  SET output = $1,
    state = (CASE WHEN ${HAS_NO_RETRIES_LEFT} THEN 'failed' ELSE 'retry' END)::pgboss.job_state,
    completed_on = CASE WHEN ${HAS_NO_RETRIES_LEFT} THEN now() END
  WHERE CASE WHEN state = 'active' THEN ${condition} END`

export async function putBackAbandonedJobs(pool: pg.Pool) {
  await pool.query(putBack(isProcessGone(HOLDER)), [{ message: INTERRUPTED }])
}

/** Requeues this process's jobs of one name, after a database fault lost the reply to a claim or a completion. */
export async function putBackOwnJobs(pool: pg.Pool, name: string) {
  await pool.query(putBack(`name = $2 AND ${HOLDER} = ${THIS_PROCESS}`), [
    { message: INTERRUPTED },
    name,
  ])
}
