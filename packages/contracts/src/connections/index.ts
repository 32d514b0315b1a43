import { appConnectionOperations } from './operations/app-connections.ts'
import { conveyOperations } from './operations/convey.ts'
import { projectConnectionOperations } from './operations/project-connections.ts'

export * from './schemas/app-connections.ts'
export * from './schemas/connections.ts'
export * from './schemas/convey.ts'
export * from './sides.ts'

export const connectionsArea = {
  ...projectConnectionOperations,
  ...appConnectionOperations,
  ...conveyOperations,
}
