import type { AuditQuery } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { AuditRecord as AuditRow } from '../../../generated/client.ts'
import { allOf, containing, sql, type Sql } from '../../../platform/database/sql.ts'
import { notFound } from '../../../platform/errors.ts'
import { presentRecords } from './present.ts'

/** An import's record can list 200,000 issues. */
const ENTRIES_IN_A_LIST = 20

function conditionsOf({ type, userID, projectID, from, to, q }: AuditQuery): Sql[] {
  const conditions: Sql[] = []
  if (type) conditions.push(sql`type = ${type} OR starts_with(type, ${`${type}.`})`)
  if (userID)
    conditions.push(sql`"actorId" = ${userID}::uuid OR details::text LIKE ${containing(userID)}`)
  if (projectID) conditions.push(sql`"projectId" = ${projectID}::uuid`)
  if (from) conditions.push(sql`at >= ${new Date(from)}`)
  if (to) conditions.push(sql`at < ${new Date(to)}`)
  if (q) conditions.push(sql`concat_ws(' ', "actorLogin", address, details) ILIKE ${containing(q)}`)
  return conditions
}

export const auditHandlers = {
  async listAuditRecords(ctx, { query }) {
    const rows = await ctx.sql.query<AuditRow[]>`
      SELECT * FROM audit_records WHERE ${allOf(conditionsOf(query))}
      ORDER BY at DESC, id DESC OFFSET ${query.offset} LIMIT ${query.limit}`
    return presentRecords(ctx, rows, ENTRIES_IN_A_LIST)
  },

  async listAuditTypes({ db }) {
    const groups = await db.auditRecord.groupBy({ by: ['type'], orderBy: { type: 'asc' } })
    return groups.map(({ type }) => type)
  },

  async getAuditRecord(ctx, { params }) {
    const rows = await ctx.db.auditRecord.findMany({ where: { id: params.recordID } })
    const [record] = await presentRecords(ctx, rows, Infinity)
    if (!record) throw notFound('This audit record does not exist.')
    return record
  },
} satisfies SomeHandlers
