import type { Role } from '@drydock/contracts'
import type pg from 'pg'
import type { Clock } from './clock.ts'
import type { Config } from './config.ts'
import type { Database } from './database/client.ts'
import type { Extensions } from './extensions.ts'
import type { Logger } from './logger.ts'
import type { Metrics } from './metrics.ts'
import type { Secrets } from './secrets.ts'
import type { Signal, Signals } from './signals.ts'

export interface UserActor {
  kind: 'user'
  id: string
  login: string
  role: Role
  isBot: boolean
  passwordChangeRequired: boolean
  /** Null for a bot. */
  sessionId: string | null
}

export type Actor = UserActor | { kind: 'system' } | { kind: 'anonymous' }

/** Where a change came from, so that it is never sent back there. */
export type Origin = 'user' | 'import' | 'system' | 'rule' | 'jira' | 'peer'

export interface JobQueue {
  /**
   * Adds a job for each subscriber to this type of event, in the current transaction. Returns the
   * signals that wake their workers.
   */
  publish(type: string, event: { projectId: string | null }): Promise<Signal[]>
  /** Has a scheduled job run now too, once the current transaction commits. */
  runSoon(name: string): Promise<void>
}

/** Runs inside `emit`, in the commit of the change. It refuses the change by throwing. */
export type CommitHook = (ctx: Context, event: object) => Promise<void>

export interface Services extends Database {
  /** For a backup, which runs a transaction of its own. All other work uses `db` or `sql`. */
  pool: pg.Pool
  config: Config
  clock: Clock
  log: Logger
  metrics: Metrics
  secrets: Secrets
  jobs: JobQueue
  signals: Signals
  commitHooks: CommitHook[]
  extensions: Extensions
}

/** What every function that does work takes first: the services, and on whose behalf. */
export interface Context<Caller extends Actor = Actor> extends Services {
  actor: Caller
  origin: Origin
  /** The caller's IP address. */
  address?: string
}

export const systemContext = (services: Services): Context => ({
  ...services,
  actor: { kind: 'system' },
  origin: 'system',
})

export const userIdOf = (actor: Actor) => (actor.kind === 'user' ? actor.id : null)
