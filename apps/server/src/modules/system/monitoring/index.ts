export { failedJobHandlers } from './failed-jobs.ts'
export { readMetrics } from './read-metrics.ts'
export { pruneJobs } from './prune-jobs.ts'
