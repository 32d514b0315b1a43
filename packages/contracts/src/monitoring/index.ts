import { jobOperations } from './operations/jobs.ts'
import { outboundOperations } from './operations/outbound.ts'

export * from './schemas/jobs.ts'
export * from './schemas/outbound.ts'

export const monitoringArea = { ...jobOperations, ...outboundOperations }
