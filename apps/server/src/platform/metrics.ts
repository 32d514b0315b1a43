import type pg from 'pg'
import { Counter, Gauge, Histogram, Registry } from 'prom-client'

/** What this process counts as it works. docs/running/monitoring.md lists every metric. */
export function createMetrics(pool: pg.Pool) {
  const registry = new Registry()
  const registers = [registry]

  registry.registerMetric(
    new Gauge({
      name: 'drydock_database_pool',
      help: 'Connections that are busy or idle, queries waiting for one, and the most it may open',
      labelNames: ['state'],
      registers: [],
      collect() {
        this.set({ state: 'busy' }, pool.totalCount - pool.idleCount)
        this.set({ state: 'idle' }, pool.idleCount)
        this.set({ state: 'waiting' }, pool.waitingCount)
        this.set({ state: 'limit' }, pool.options.max)
      },
    }),
  )
  const jobSeconds = new Histogram({
    name: 'drydock_job_duration_seconds',
    help: 'Runs of background jobs on this server',
    labelNames: ['name', 'outcome'],
    buckets: [0.1, 1, 10, 60, 600],
    registers,
  })
  const mailAttempts = new Counter({
    name: 'drydock_mail_attempts_total',
    help: 'Attempts of this server to send a queued mail',
    labelNames: ['outcome'],
    registers,
  })
  for (const outcome of ['sent', 'failed']) mailAttempts.inc({ outcome }, 0)

  return { registry, jobSeconds, mailAttempts }
}

export type Metrics = ReturnType<typeof createMetrics>
