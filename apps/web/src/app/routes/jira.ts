import type { AreaRoutes } from './screen.ts'

export const jiraRoutes: AreaRoutes = {}
