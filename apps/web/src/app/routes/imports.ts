import type { AreaRoutes } from './screen.ts'

export const importRoutes: AreaRoutes = {}
