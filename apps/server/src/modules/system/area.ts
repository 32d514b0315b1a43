import type { Area } from '../area.ts'
import { holdHandlers } from './backup/index.ts'
import { failedJobHandlers, pruneJobs } from './monitoring/index.ts'

export const monitoring = {
  handlers: { ...failedJobHandlers, ...holdHandlers },
  jobs: [pruneJobs],
} satisfies Area
