import { Prisma } from '../../generated/client.ts'
import type { Services } from '../context.ts'

export type Sql = Prisma.Sql

export const sql = Prisma.sql

/** For names written in our own code. Users' text goes in as a parameter, never through here. */
export const identifier = (name: string) => Prisma.raw(`"${name}"`)

/** The same, for a text value. */
export const constant = (word: string) => Prisma.raw(`'${word}'`)

export const list = (parts: Sql[]) => Prisma.join(parts, ', ')

export const allOf = (conditions: Sql[]) =>
  conditions.length > 0 ? Prisma.join(conditions, ') AND (', '((', '))') : sql`TRUE`

export const anyOf = (conditions: Sql[]) =>
  conditions.length > 0 ? Prisma.join(conditions, ') OR (', '((', '))') : sql`FALSE`

export const unionOf = (selects: Sql[]) => Prisma.join(selects, ' UNION ALL ')

/** A LIKE pattern that finds `text` anywhere. Wildcards in `text` are escaped. */
export const containing = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`

/** Waits until no other transaction holds the lock of this name, and holds it to the end of this one. */
export async function takeLock(ctx: Services, name: string) {
  if (!ctx.inTransaction()) throw new Error(`The lock ${name} was taken outside a transaction`)
  await ctx.sql.execute`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`
}
