import { AsyncLocalStorage } from 'node:async_hooks'
import { PrismaPg } from '@prisma/adapter-pg'
import type pg from 'pg'
import { PrismaClient, type Prisma } from '../../generated/client.ts'
import { MINUTE } from '../clock.ts'
import { directQueries } from './direct-query.ts'
import { statementName } from './prepared.ts'

export type Db = Prisma.TransactionClient

export interface Database {
  /** Inside `transaction` this is the transaction, so no query can end up outside it by mistake. */
  db: Db
  /** All or nothing. A call inside another joins it. Make no network call in here. */
  transaction: <Result>(work: () => Promise<Result>) => Promise<Result>
  inTransaction: () => boolean
}

/** The embedded database has one connection, so a request may have to wait out a whole import. */
const TIMEOUTS = { maxWait: 15 * MINUTE, timeout: 15 * MINUTE }

interface Scope {
  /** Set while the transaction's work runs. */
  transaction?: Db | undefined
  /** Set while Prisma holds the connection for it. */
  connection?: pg.PoolClient | undefined
}

/** The same pool, but `lent` learns of each connection that is taken from it. */
const watched = (pool: pg.Pool, lent: (connection: pg.PoolClient) => void) =>
  new Proxy(pool, {
    get(_, property) {
      if (property !== 'connect') return memberOf(pool, property)
      return async () => {
        const connection = await pool.connect()
        lent(connection)
        return connection
      }
    },
  })

function memberOf(owner: object, property: PropertyKey): unknown {
  const member: unknown = Reflect.get(owner, property)
  return typeof member === 'function' ? member.bind(owner) : member
}

export function createDatabase(pool: pg.Pool): Database {
  const scopes = new AsyncLocalStorage<Scope>()
  const current = () => scopes.getStore()?.transaction

  const holders = new WeakMap<pg.PoolClient, Scope>()
  const lendingPool = watched(pool, (connection) => {
    const scope = scopes.getStore()
    if (!scope) return
    scope.connection = connection
    holders.set(connection, scope)
  })
  // A transaction that has timed out must not reach the connection's next holder.
  pool.on('release', (_, connection) => {
    const scope = holders.get(connection)
    if (scope) scope.connection = undefined
    holders.delete(connection)
  })

  const adapter = new PrismaPg(lendingPool, { statementNameGenerator: statementName })
  const prisma = new PrismaClient({ adapter, transactionOptions: TIMEOUTS })

  const direct = directQueries(() => {
    const scope = scopes.getStore()
    if (!scope?.transaction) return pool
    if (!scope.connection) throw new Error('The transaction has ended')
    return scope.connection
  })

  const db = new Proxy<Db>(prisma, {
    get: (_, property) =>
      Object.hasOwn(direct, property)
        ? Reflect.get(direct, property)
        : memberOf(current() ?? prisma, property),
  })

  function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (current()) return work()
    const scope: Scope = {}
    return scopes.run(scope, () =>
      prisma.$transaction(async (opened) => {
        scope.transaction = opened
        try {
          return await scopes.run(scope, work)
        } finally {
          // Timers started inside keep the scope, but must not use a finished transaction.
          scope.transaction = undefined
        }
      }),
    )
  }

  return { db, transaction, inTransaction: () => current() !== undefined }
}
