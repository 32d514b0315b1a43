import type { SomeHandlers } from '../../../access/handlers.ts'
import type { AuditRecord as AuditRow } from '../../../generated/client.ts'
import { notFound } from '../../../platform/errors.ts'
import { presentRecords } from './present.ts'
import { exportRecords } from './export.ts'
import { matching } from './filter.ts'

const ENTRIES_IN_A_LIST = 20

export const auditHandlers = {
  async listAuditRecords(ctx, { query }) {
    const rows = await ctx.sql.query<AuditRow[]>`
      SELECT * FROM audit_records WHERE ${matching(query)}
      ORDER BY at DESC, id DESC OFFSET ${query.offset} LIMIT ${query.limit}`
    return presentRecords(ctx, rows, ENTRIES_IN_A_LIST)
  },

  async listAuditTypes({ db }) {
    const groups = await db.auditRecord.groupBy({ by: ['type'], orderBy: { type: 'asc' } })
    return groups.map(({ type }) => type)
  },

  exportAuditRecords: (ctx, { query: { format, ...filter } }) => exportRecords(ctx, format, filter),

  async getAuditRecord(ctx, { params }) {
    const rows = await ctx.db.auditRecord.findMany({ where: { id: params.recordID } })
    const [record] = await presentRecords(ctx, rows, Infinity)
    if (!record) throw notFound('This audit record does not exist.')
    return record
  },
} satisfies SomeHandlers
