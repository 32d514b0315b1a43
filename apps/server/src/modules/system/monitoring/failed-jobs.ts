import type { FailedJob } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { sql, type Sql } from '../../../platform/database/sql.ts'
import { emit } from '../../../platform/events.ts'
import { sendSignal } from '../../../platform/signals.ts'
import { phraseBeside } from '../../../platform/stored-phrases.ts'

type Row = Omit<FailedJob, 'created' | 'nextAttempt'> & { created: Date; nextAttempt: Date | null }

/** Given up, or waiting for another attempt. */
const HAS_FAILED = sql`j.state IN ('failed', 'retry')`

const among = (ids: string[] | undefined) => (ids ? sql`j.id = ANY(${ids}::uuid[])` : sql`TRUE`)

async function changeJobs(ctx: Context, type: 'jobs.retried' | 'jobs.discarded', statement: Sql) {
  const rows = await ctx.sql.query<{ name: string }[]>`${statement} RETURNING j.name`
  const names = distinct(rows.map(({ name }) => name))
  if (rows.length > 0) await emit(ctx, type, { count: rows.length, names })
  return { count: rows.length, names }
}

export const failedJobHandlers = {
  async listFailedJobs(ctx, { query: { offset, limit } }) {
    // pg-boss nests the message of a job that it has timed out.
    const rows = await ctx.sql.query<Row[]>`
      SELECT j.id, j.name, j.data->>'type' AS "eventType", p.name AS "projectName",
        j.created_on AS created, j.retry_count + 1 AS attempts,
        CASE WHEN j.state = 'retry' THEN j.start_after END AS "nextAttempt",
        coalesce(j.output->>'message', j.output#>>'{value,message}', '') AS error,
        j.output->'phrase' AS "errorPhrase"
      FROM pgboss.job j LEFT JOIN projects p ON p.id::text = j.data->>'projectId'
      WHERE ${HAS_FAILED} ORDER BY j.created_on DESC, j.id OFFSET ${offset} LIMIT ${limit}`
    const [counted] = await ctx.sql.query<{ total: number }[]>`
      SELECT count(*)::int AS total FROM pgboss.job j WHERE ${HAS_FAILED}`
    const total = counted?.total ?? 0
    const items = rows.map((row) => ({
      ...row,
      errorPhrase: phraseBeside(row.error, row.errorPhrase),
      created: row.created.toISOString(),
      nextAttempt: row.nextAttempt?.toISOString() ?? null,
    }))
    return { items, total, hasNext: offset + items.length < total }
  },

  async retryFailedJobs(ctx, { body }) {
    const { count, names } = await changeJobs(
      ctx,
      'jobs.retried',
      sql`
        UPDATE pgboss.job j
        SET state = 'retry', start_after = now(), completed_on = NULL,
          retry_limit = greatest(retry_limit, retry_count + 1)
        WHERE ${HAS_FAILED} AND ${among(body.ids)}`,
    )
    for (const name of names) await sendSignal(ctx, { kind: 'job', name })
    return { count }
  },

  discardFailedJobs: (ctx, { body }) =>
    changeJobs(
      ctx,
      'jobs.discarded',
      sql`DELETE FROM pgboss.job j WHERE j.state = 'failed' AND ${among(body.ids)}`,
    ),
} satisfies SomeHandlers
