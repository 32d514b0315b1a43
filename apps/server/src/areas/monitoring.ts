import { failedJobHandlers } from '../modules/monitoring/index.ts'
import type { Area } from './area.ts'

export const monitoring = { handlers: failedJobHandlers, jobs: [] } satisfies Area
