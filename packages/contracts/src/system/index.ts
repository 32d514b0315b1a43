import { auditOperations } from './operations/audit.ts'
import { backupOperations } from './operations/backups.ts'
import { jobOperations } from './operations/jobs.ts'
import { licenseOperations } from './operations/license.ts'
import { outboundOperations } from './operations/outbound.ts'
import { serviceOperations } from './operations/service.ts'

export * from './plans.ts'
export * from './schemas/audit.ts'
export * from './schemas/backups.ts'
export * from './schemas/jobs.ts'
export * from './schemas/license.ts'
export * from './schemas/outbound.ts'
export * from './schemas/service.ts'

export const systemArea = {
  ...jobOperations,
  ...backupOperations,
  ...outboundOperations,
  ...auditOperations,
  ...licenseOperations,
  ...serviceOperations,
}
