import { z } from 'zod'
import { FileReply, Id } from '../../common.ts'
import { operation } from '../../operation.ts'
import { AuditExport, AuditQuery, AuditRecord } from '../schemas/audit.ts'

export const auditOperations = {
  listAuditRecords: operation({
    method: 'GET',
    path: '/audit/',
    summary: 'List audit records, newest first',
    access: 'permission:AUDIT_READ',
    query: AuditQuery,
    response: z.array(AuditRecord),
  }),
  listAuditTypes: operation({
    method: 'GET',
    path: '/audit/types/',
    summary: 'List the types of event that the audit log holds',
    access: 'permission:AUDIT_READ',
    response: z.array(z.string()),
  }),
  exportAuditRecords: operation({
    method: 'GET',
    path: '/audit/export/',
    summary: 'Download audit records as CSV or JSON Lines, newest first',
    access: 'permission:AUDIT_READ',
    query: AuditExport,
    response: FileReply,
  }),
  getAuditRecord: operation({
    method: 'GET',
    path: '/audit/:recordID/',
    summary: 'Get an audit record, with its lists as they are stored',
    access: 'permission:AUDIT_READ',
    params: z.object({ recordID: Id }),
    response: AuditRecord,
  }),
}
