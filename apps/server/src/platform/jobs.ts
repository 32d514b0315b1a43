import { setMaxListeners } from 'node:events'
import PgBoss from 'pg-boss'
import type { Context, JobQueue } from './context.ts'
import type { Daemon } from './daemons.ts'
import type { Database } from './database/client.ts'
import type { Connection } from './database/connect.ts'
import { withStartupLock } from './database/startup-lock.ts'
import { PREPARED, prepared } from './database/prepared.ts'
import { identifier, list, sql, type Sql } from './database/sql.ts'
import type { EventType } from './event-types/index.ts'
import type { DomainEvent } from './events.ts'
import { createInFlight } from './in-flight.ts'
import {
  logQueueFailure,
  abandonedJobRescuer,
  runNextJob,
  worker,
  type Work,
} from './job-worker.ts'
import type { Logger } from './logger.ts'
import { sendSignal, type Signal } from './signals.ts'

export interface Job extends Work {
  events?: readonly EventType[]
  /** Returns false for an event that the job would ignore, so that no job is queued. */
  wants?(event: object): boolean
  /** A condition on the event's project. Asking costs far less than a job that finds nothing to do. */
  wantsProject?: (projectId: Sql) => Sql
  cron?: string
}

export function subscriber<Type extends EventType>(
  name: string,
  events: readonly Type[],
  run: (ctx: Context, event: DomainEvent<Type>) => Promise<void>,
  wants?: (event: DomainEvent<Type>) => boolean,
): Job {
  return { name, events, wants, run: (ctx, data) => run(ctx, data as DomainEvent<Type>) }
}

/** Queues a subscriber only for the projects that have a row in this table. */
export const inProjectsWith = (table: string, job: Job): Job => ({
  ...job,
  wantsProject: (projectId) =>
    sql`EXISTS (SELECT FROM ${identifier(table)} WHERE "projectId" = ${projectId})`,
})

export const scheduled = (
  name: string,
  cron: string,
  run: (ctx: Context) => Promise<void>,
): Job => ({ name, cron, run })

export interface JobRunner extends JobQueue {
  /** Starts working in the background. */
  work(ctx: Context): Promise<void>
  /** Runs every job that is due, as the workers would. Returns how many ran, or throws the first failure. */
  drain(ctx: Context): Promise<number>
  stop(): Promise<void>
}

const RETRIES = { retryLimit: 10, retryDelay: 5, retryBackoff: true }
const STOP_TIMEOUT_MS = 10_000

export async function openJobs(
  { pool }: Connection,
  database: Database,
  jobs: Job[],
  log: Logger,
  daemons: Daemon[] = [],
): Promise<JobRunner> {
  const stopping = new AbortController()
  const inFlight = createInFlight()
  const boss = new PgBoss({
    db: { executeSql: (text, values) => inFlight.track(pool.query(text, values)) },
    // pg-boss's supervisor would run a slow job a second time, and drop one that has waited long.
    // `abandonedJobRescuer` and the job `prune-jobs` do the rest of its work.
    supervise: false,
  })
  boss.on('error', (err) => logQueueFailure({ log }, err))
  // Two servers that create the queues' tables at the same moment would deadlock.
  await withStartupLock(pool, async () => {
    await boss.start()
    for (const { name } of jobs) await boss.createQueue(name)
  })

  const currentTransaction: PgBoss.Db = {
    executeSql: async (text, values: unknown[]) => ({
      rows: await database.sql.queryText(prepared(text), values),
    }),
  }

  async function drain(ctx: Context): Promise<number> {
    let ran = 0
    for (const job of jobs) {
      for (;;) {
        const outcome = await runNextJob(ctx, boss, pool, job)
        if (!outcome) break
        if (outcome.hasFailed) throw outcome.error
        ran++
      }
    }
    // A job may have emitted events of its own.
    return ran === 0 ? 0 : ran + (await drain(ctx))
  }

  async function enqueue(name: string, data: object): Promise<Signal> {
    await boss.send(name, data, { ...RETRIES, db: currentTransaction })
    return { kind: 'job', name }
  }

  async function subscribersTo(type: string, event: { projectId: string | null }) {
    const interested = jobs.filter(
      (job) => job.events?.some((wanted) => wanted === type) && (job.wants?.(event) ?? true),
    )
    if (!interested.some((job) => job.wantsProject)) return interested
    const projectId = sql`${event.projectId}::uuid`
    const conditions = interested.map((job) => job.wantsProject?.(projectId) ?? sql`TRUE`)
    const [{ wanted }] = await database.sql.query<[{ wanted: boolean[] }]>`
      ${PREPARED} SELECT ARRAY[${list(conditions)}] AS wanted`
    return interested.filter((_, index) => wanted[index])
  }

  return {
    runSoon: async (name) => sendSignal(database, await enqueue(name, {})),
    async publish(type, event) {
      const signals: Signal[] = []
      for (const job of await subscribersTo(type, event))
        signals.push(await enqueue(job.name, event))
      return signals
    },
    async work(ctx) {
      for (const { name, cron } of jobs) if (cron) await boss.schedule(name, cron)
      const workers = jobs.map((job) => worker(boss, pool, job))
      setMaxListeners(0, stopping.signal)
      for (const daemon of [abandonedJobRescuer(pool), ...workers, ...daemons])
        void inFlight.track(daemon(ctx, stopping.signal))
    },
    drain,
    async stop() {
      stopping.abort()
      await boss.stop({ close: false, wait: true, timeout: STOP_TIMEOUT_MS })
      // A closing pool never answers the queries that wait for it, and their workers would keep the process alive.
      await inFlight.settle(STOP_TIMEOUT_MS)
    },
  }
}
