import { projectOperations } from './operations/projects.ts'
import { statusOperations } from './operations/statuses.ts'

export * from './schemas/projects.ts'
export * from './schemas/sla.ts'
export * from './schemas/statuses.ts'

export const projectsArea = {
  ...projectOperations,
  ...statusOperations,
}
