import { z } from 'zod'
import { Id } from '../../common.ts'
import { operation } from '../../operation.ts'
import { AuditQuery, AuditRecord } from '../schemas/audit.ts'

export const auditOperations = {
  listAuditRecords: operation({
    method: 'GET',
    path: '/audit/',
    summary: 'List audit records, newest first',
    access: 'permission:ALL',
    query: AuditQuery,
    response: z.array(AuditRecord),
  }),
  listAuditTypes: operation({
    method: 'GET',
    path: '/audit/types/',
    summary: 'List the types of event that the audit log holds',
    access: 'permission:ALL',
    response: z.array(z.string()),
  }),
  getAuditRecord: operation({
    method: 'GET',
    path: '/audit/:recordID/',
    summary: 'Get an audit record, with its lists in full',
    access: 'permission:ALL',
    params: z.object({ recordID: Id }),
    response: AuditRecord,
  }),
}
