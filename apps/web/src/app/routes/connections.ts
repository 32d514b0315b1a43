import type { AreaRoutes } from './screen.ts'

export const connectionRoutes: AreaRoutes = {}
