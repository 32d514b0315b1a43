import { setTimeout } from 'node:timers/promises'
import type pg from 'pg'
import type PgBoss from 'pg-boss'
import { namedProblem, PhrasedError } from '@drydock/contracts'
import type { Context } from './context.ts'
import type { Daemon } from './daemons.ts'
import { isOutage } from './database/error-codes.ts'
import {
  claimJob,
  completeJob,
  putBackAbandonedJobs,
  putBackOwnJobs,
  type ClaimedJob,
} from './job-claims.ts'
import { describeError } from './logger.ts'
import { storable } from './storable.ts'
import { storablePhrase } from './stored-phrases.ts'

/** Work outside a request. It runs at least once, so running it twice must do no harm. */
export interface Work {
  name: string
  run(ctx: Context, data: unknown): Promise<void>
}

const POLL_MS = 2_000
const RESCUE_EVERY_MS = 5_000

const pause = (ms: number, signal: AbortSignal) =>
  setTimeout(ms, undefined, { signal }).catch(() => {})

/** Requests and the listener already report an outage, and every worker would repeat it at each poll. */
export function logQueueFailure({ log }: Pick<Context, 'log'>, err: unknown) {
  if (isOutage(err)) log.debug({ err }, 'The job queue did not reach the database')
  else log.error({ err }, 'The job queue failed')
}

async function runJob(ctx: Context, job: Work, { id, data }: ClaimedJob) {
  const log = ctx.log.child({ job: job.name, jobId: id })
  const stopTimer = ctx.metrics.jobSeconds.startTimer({ name: job.name })
  try {
    await job.run({ ...ctx, log }, data)
    stopTimer({ outcome: 'done' })
  } catch (err) {
    stopTimer({ outcome: 'failed' })
    log.error({ err }, 'A job failed')
    throw err
  }
}

/** The error as admins see it. Data that a database error quotes is left out. */
function summaryOf(error: unknown) {
  const { type, code, message } = describeError(error)
  const summary = [type, code, message].filter(Boolean).join(': ')
  const kind = [type, code].filter(Boolean).join(': ')
  return {
    message: storable(summary.slice(0, 500)),
    phrase:
      error instanceof PhrasedError ? storablePhrase(namedProblem(kind, error.phrase)) : undefined,
  }
}

/** Claims one due job, runs it and records how it ended. Undefined if none is due. */
export async function runNextJob(ctx: Context, boss: PgBoss, pool: pg.Pool, job: Work) {
  const claimed = await claimJob(pool, job.name)
  if (!claimed) return undefined
  try {
    await runJob(ctx, job, claimed)
  } catch (error) {
    await boss.fail(job.name, claimed.id, summaryOf(error))
    return { hasFailed: true, error }
  }
  await completeJob(pool, job.name, claimed.id)
  return { hasFailed: false }
}

/** Runs the jobs of one name, one at a time. It wakes at a signal; polling finds retries and schedules. */
export const worker =
  (boss: PgBoss, pool: pg.Pool, job: Work): Daemon =>
  async (ctx, stopping) => {
    let wakeUp = new AbortController()
    let mayHoldJob = false
    const unsubscribe = ctx.signals.subscribe((signal) => {
      if (signal.kind === 'job' && signal.name === job.name) wakeUp.abort()
    })
    stopping.addEventListener('abort', () => wakeUp.abort())

    async function runNext(): Promise<boolean> {
      if (mayHoldJob) await putBackOwnJobs(pool, job.name)
      mayHoldJob = true
      const outcome = await runNextJob(ctx, boss, pool, job)
      mayHoldJob = false
      return outcome !== undefined
    }

    while (!stopping.aborted) {
      wakeUp = new AbortController()
      const hasRun = await runNext().catch((err: unknown) => logQueueFailure(ctx, err))
      if (!hasRun) await pause(POLL_MS, wakeUp.signal)
    }
    unsubscribe()
  }

export const abandonedJobRescuer =
  (pool: pg.Pool): Daemon =>
  async (ctx, stopping) => {
    while (!stopping.aborted) {
      await putBackAbandonedJobs(pool).catch((err: unknown) => logQueueFailure(ctx, err))
      await pause(RESCUE_EVERY_MS, stopping)
    }
  }
