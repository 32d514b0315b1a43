import { dashboardHandlers } from '../modules/dashboards/index.ts'
import { trendHandlers } from '../modules/trends/index.ts'
import type { Area } from './area.ts'

export const dashboards = {
  handlers: { ...dashboardHandlers, ...trendHandlers },
  jobs: [],
} satisfies Area
