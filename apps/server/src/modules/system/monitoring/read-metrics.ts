import { setTimeout } from 'node:timers/promises'
import { Gauge, Registry } from 'prom-client'
import type { Context } from '../../../platform/context.ts'
import { isOutboundHeld } from '../../../platform/outbound/index.ts'
import { countMail } from '../../notifications/mail/index.ts'

/** Half of the time that Prometheus gives a scrape. */
const PATIENCE_MS = 5_000

const JOB_STATES = ['waiting', 'running', 'retrying', 'failed'] as const

type JobCounts = Record<(typeof JOB_STATES)[number] | 'overdue', number> & { name: string }

const countJobs = (ctx: Context) => ctx.sql.query<JobCounts[]>`
  SELECT q.name,
    count(*) FILTER (WHERE state = 'created')::int AS waiting,
    count(*) FILTER (WHERE state = 'active')::int AS running,
    count(*) FILTER (WHERE state = 'retry')::int AS retrying,
    count(*) FILTER (WHERE state = 'failed')::int AS failed,
    greatest(0, extract(epoch FROM now() - min(start_after) FILTER (WHERE state < 'active')))::float AS overdue
  FROM pgboss.queue q LEFT JOIN pgboss.job j ON j.name = q.name AND state <> 'completed'
  WHERE NOT starts_with(q.name, '__pgboss__') GROUP BY q.name`

async function readBacklog(ctx: Context) {
  try {
    return {
      jobs: await countJobs(ctx),
      mails: await countMail(ctx),
      isHeld: await isOutboundHeld(ctx),
    }
  } catch (err) {
    ctx.log.warn({ err }, 'The queues could not be counted')
    return undefined
  }
}

/** This process's own metrics, and the queues that all servers share, if the database answers. */
export async function readMetrics(ctx: Context): Promise<Registry[]> {
  const shared = new Registry()
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name, help, labelNames, registers: [shared] })

  const backlog = await Promise.race([
    readBacklog(ctx),
    setTimeout(PATIENCE_MS, undefined, { ref: false }),
  ])
  gauge('drydock_database_up', 'Whether the database answered in time').set(backlog ? 1 : 0)
  if (backlog) {
    const jobs = gauge('drydock_jobs', 'Background jobs of all servers', ['name', 'state'])
    const overdue = gauge('drydock_job_overdue_seconds', 'The longest wait of a due job', ['name'])
    const mails = gauge('drydock_mails', 'Mail that is waiting or has been given up', ['state'])
    gauge('drydock_outbound_held', 'Whether a restore holds outbound traffic').set(
      Number(backlog.isHeld),
    )
    for (const { name, ...counts } of backlog.jobs) {
      for (const state of JOB_STATES) jobs.set({ name, state }, counts[state])
      overdue.set({ name }, counts.overdue)
    }
    for (const [state, count] of Object.entries(backlog.mails)) mails.set({ state }, count)
  }
  return [ctx.metrics.registry, shared]
}
