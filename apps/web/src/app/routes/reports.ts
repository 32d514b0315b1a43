import type { AreaRoutes } from './screen.ts'

export const reportRoutes: AreaRoutes = {}
