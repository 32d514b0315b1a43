import type { Area } from '../area.ts'
import { dashboardHandlers } from './cards/index.ts'
import { trendHandlers } from './trends/index.ts'

export const dashboards = {
  handlers: { ...dashboardHandlers, ...trendHandlers },
  jobs: [],
} satisfies Area
