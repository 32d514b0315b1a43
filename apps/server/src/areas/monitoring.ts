import { holdHandlers } from '../modules/backup/index.ts'
import { failedJobHandlers, pruneJobs } from '../modules/monitoring/index.ts'
import type { Area } from './area.ts'

export const monitoring = {
  handlers: { ...failedJobHandlers, ...holdHandlers },
  jobs: [pruneJobs],
} satisfies Area
