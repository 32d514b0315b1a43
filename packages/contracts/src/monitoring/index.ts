import { jobOperations } from './operations/jobs.ts'

export * from './schemas/jobs.ts'

export const monitoringArea = { ...jobOperations }
