import { AsyncLocalStorage } from 'node:async_hooks'
import { PrismaPg } from '@prisma/adapter-pg'
import type pg from 'pg'
import { PrismaClient, type Prisma } from '../../generated/client.ts'
import { MINUTE } from '../clock.ts'
import { isDeadlock } from './error-codes.ts'
import { createLockWaits } from './lock-waits.ts'
import { createSqlRunner, type SqlRunner } from './sql-runner.ts'
import { PREPARED, statementName } from './prepared.ts'

/** Prisma's models. SQL goes through `sql`, and so do issues: see the relation `ISSUES`. */
export type Db = Omit<
  Prisma.TransactionClient,
  `$${string}` | 'issue' | 'issueContent' | 'occurrence'
>

export interface Database {
  /** Inside `transaction` this is the transaction, so no query can end up outside it by mistake. */
  db: Db
  /** Uses the transaction's connection in the same way. */
  sql: SqlRunner
  /**
   * All or nothing. A call inside another joins it. After a deadlock or a long wait for a lock,
   * `work` runs again, so it must change nothing but the database: make no network call in here.
   */
  transaction: <Result>(work: () => Promise<Result>) => Promise<Result>
  inTransaction: () => boolean
}

/** The embedded database has one connection, so a request may have to wait out a whole import. */
const LONGEST_TRANSACTION = 15 * MINUTE

/** Prisma's rollback comes this long after our deadline. A statement after it would commit by itself. */
const GRACE_MS = 100

/** A deadlock's winner is soon done, and the next attempt waits for its locks. */
const MOST_ATTEMPTS = 4

interface Scope {
  /** Set while the transaction's work runs. */
  transaction?: Db | undefined
  /** Set while Prisma holds the connection for it. */
  connection?: pg.PoolClient | undefined
  /** The deadline, on the clock of `performance.now()`. Set when the transaction gets its connection. */
  endsAt?: number
}

/** The same pool, but `lent` learns of each connection that is taken from it. */
const withConnectHook = (pool: pg.Pool, onConnect: (connection: pg.PoolClient) => void) =>
  new Proxy(pool, {
    get(_, property) {
      if (property !== 'connect') return memberOf(pool, property)
      return async () => {
        const connection = await pool.connect()
        onConnect(connection)
        return connection
      }
    },
  })

function memberOf(owner: object, property: PropertyKey): unknown {
  const member: unknown = Reflect.get(owner, property)
  return typeof member === 'function' ? member.bind(owner) : member
}

export function createDatabase(pool: pg.Pool, longestMs = LONGEST_TRANSACTION): Database {
  const scopes = new AsyncLocalStorage<Scope>()
  const current = () => scopes.getStore()?.transaction

  const holders = new WeakMap<pg.PoolClient, Scope>()
  const hookedPool = withConnectHook(pool, (connection) => {
    const scope = scopes.getStore()
    if (!scope || scope.endsAt !== undefined) return
    scope.connection = connection
    scope.endsAt = performance.now() + longestMs
    holders.set(connection, scope)
  })
  // A transaction that has timed out must not reach the connection's next holder.
  pool.on('release', (_, connection) => {
    const scope = holders.get(connection)
    if (scope) scope.connection = undefined
    holders.delete(connection)
  })

  const adapter = new PrismaPg(hookedPool, { statementNameGenerator: statementName })
  const transactionOptions = { maxWait: LONGEST_TRANSACTION, timeout: longestMs + GRACE_MS }
  const prisma = new PrismaClient({ adapter, transactionOptions })

  const sql = createSqlRunner(() => {
    const scope = scopes.getStore()
    if (!scope?.transaction) return pool
    const { connection, endsAt = 0 } = scope
    if (!connection || performance.now() > endsAt) throw new Error('The transaction has timed out')
    return connection
  })

  const db = new Proxy<Db>(prisma, {
    get: (_, property) => memberOf(current() ?? prisma, property),
  })

  function attempt<Result>(work: () => Promise<Result>, lockTimeoutMs?: number): Promise<Result> {
    const scope: Scope = {}
    return scopes.run(scope, () =>
      prisma.$transaction(async (opened) => {
        scope.transaction = opened
        try {
          return await scopes.run(scope, async () => {
            if (lockTimeoutMs !== undefined)
              await sql.execute`${PREPARED} SELECT set_config('lock_timeout', ${String(lockTimeoutMs)}, TRUE)`
            return work()
          })
        } finally {
          // Timers started inside keep the scope, but must not use a finished transaction.
          scope.transaction = undefined
        }
      }),
    )
  }

  const untilUnlocked = createLockWaits()

  async function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (current()) return work()
    for (let attempts = 1; ; attempts++) {
      try {
        return await untilUnlocked((lockTimeoutMs) => attempt(work, lockTimeoutMs))
      } catch (error) {
        if (!isDeadlock(error) || attempts === MOST_ATTEMPTS) throw error
      }
    }
  }

  return {
    db,
    sql,
    transaction,
    inTransaction: () => current() !== undefined,
  }
}
