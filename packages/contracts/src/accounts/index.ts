import { serviceOperations } from './operations/service.ts'
import { sessionOperations } from './operations/sessions.ts'
import { userOperations } from './operations/users.ts'

export * from './schemas/service.ts'
export * from './schemas/users.ts'

export const accountsArea = {
  ...serviceOperations,
  ...sessionOperations,
  ...userOperations,
}
