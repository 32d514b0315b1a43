import { AsyncLocalStorage } from 'node:async_hooks'
import { PrismaPg } from '@prisma/adapter-pg'
import type pg from 'pg'
import { PrismaClient, type Prisma } from '../../generated/client.ts'
import { MINUTE } from '../clock.ts'
import { directQuery } from './direct-query.ts'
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

export function createDatabase(pool: pg.Pool): Database {
  const adapter = new PrismaPg(pool, { statementNameGenerator: statementName })
  const prisma = new PrismaClient({ adapter, transactionOptions: TIMEOUTS })
  const scope = new AsyncLocalStorage<{ transaction: Db | undefined }>()
  const current = () => scope.getStore()?.transaction

  const queryDirectly = directQuery(pool)

  const db = new Proxy<Db>(prisma, {
    get(_, property) {
      if (property === '$queryRaw' && !current()) return queryDirectly
      const client = current() ?? prisma
      const member: unknown = Reflect.get(client, property)
      return typeof member === 'function' ? member.bind(client) : member
    },
  })

  function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (current()) return work()
    return prisma.$transaction(async (opened) => {
      const store: { transaction: Db | undefined } = { transaction: opened }
      try {
        return await scope.run(store, work)
      } finally {
        // Timers started inside keep the store, but must not use a finished transaction.
        store.transaction = undefined
      }
    })
  }

  return { db, transaction, inTransaction: () => current() !== undefined }
}
