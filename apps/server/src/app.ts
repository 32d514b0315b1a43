// Assembles Drydock from its parts, for the command line and for tests alike.
import type { DemoUsers } from '@drydock/contracts'
import { commitHooks, credentialDiscarders, daemons, extensions, handlers, jobs } from './areas.ts'
import { buildServer } from './http/server.ts'
import { ensureFirstAdmin } from './modules/accounts/users/index.ts'
import {
  backUpBeforeMigrating,
  holdNotices,
  restore,
  type Archive,
  type OnProgress,
} from './modules/system/backup/index.ts'
import { ensureFirstLicense } from './modules/system/license/index.ts'
import { readMetrics } from './modules/system/monitoring/index.ts'
import { extFile } from './modules/system/service/index.ts'
import { systemClock, type Clock } from './platform/clock.ts'
import type { Config } from './platform/config.ts'
import { systemContext, type Context, type Services } from './platform/context.ts'
import { createDatabase } from './platform/database/client.ts'
import type { Connection } from './platform/database/connect.ts'
import { migrate } from './platform/database/migrate.ts'
import { takeLock } from './platform/database/sql.ts'
import { openJobs, type JobRunner } from './platform/jobs.ts'
import type { Logger } from './platform/logger.ts'
import { createMetrics } from './platform/metrics.ts'
import { checkSecretKey } from './platform/secret-key-check.ts'
import { createSecrets, loadSecretKey } from './platform/secrets.ts'
import { openSignals } from './platform/signals.ts'

export interface Instance {
  /** Acts as the system. */
  ctx: Context
  jobs: JobRunner
  /** What the operator should read now, such as the first password. */
  notices: string[]
  close(): Promise<void>
}

export interface InstanceOptions {
  config: Config
  log: Logger
  connection: Connection
  clock?: Clock
  discardCredentials?: boolean
  /** It has just come from a backup, so it needs no other before it is migrated. */
  isRestored?: boolean
}

function prepare(ctx: Context, discardCredentials = false): Promise<string[]> {
  return ctx.transaction(async () => {
    await takeLock(ctx, 'start')
    const keyNotices = await checkSecretKey(
      ctx,
      discardCredentials ? credentialDiscarders : undefined,
    )
    await ensureFirstLicense(ctx)
    return [...keyNotices, await ensureFirstAdmin(ctx), ...(await holdNotices(ctx))]
  })
}

/** Migrates the database and makes it ready for use. The instance takes over the connection. */
export async function openInstance(options: InstanceOptions): Promise<Instance> {
  const { config, log, connection, clock = systemClock } = options
  let runner: JobRunner | undefined
  async function close() {
    await runner?.stop()
    await connection.close()
  }

  try {
    const secrets = createSecrets(loadSecretKey(config))
    const { pool } = connection
    if (connection.folder && !options.isRestored)
      await backUpBeforeMigrating({ pool, config, clock, secrets })
    await migrate(pool)
    const database = createDatabase(pool)
    runner = await openJobs(connection, database, jobs, log, daemons)
    const signals = await openSignals(connection, log)
    const ctx = systemContext({
      ...database,
      pool,
      config,
      clock,
      log,
      metrics: createMetrics(pool),
      secrets,
      signals,
      commitHooks,
      extensions,
      jobs: runner,
    })
    return { ctx, jobs: runner, notices: await prepare(ctx, options.discardCredentials), close }
  } catch (error) {
    await close()
    throw error
  }
}

/** Loads a backup into an unused database, which `openInstance` then brings up to date. */
export function restoreDatabase(
  connection: Connection,
  archive: Archive,
  log: Logger,
  onProgress?: OnProgress,
) {
  async function prepareQueue() {
    const runner = await openJobs(connection, createDatabase(connection.pool), jobs, log)
    await runner.stop()
  }
  return restore(connection.pool, archive, { prepareQueue, clock: systemClock, onProgress })
}

export function buildApp(
  config: Config,
  log: Logger,
  readyServices: () => Services | undefined,
  demoUsers: DemoUsers = [],
) {
  function extFiles(name: string) {
    const services = readyServices()
    return extFile({ config, log, demoUsers, ctx: services && systemContext(services) }, name)
  }
  async function instanceMetrics() {
    const services = readyServices()
    return services ? readMetrics(systemContext(services)) : []
  }
  return buildServer({ config, log, handlers, readyServices, extFiles, instanceMetrics })
}
