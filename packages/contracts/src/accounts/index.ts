import { licenseOperations } from './operations/license.ts'
import { serviceOperations } from './operations/service.ts'
import { sessionOperations } from './operations/sessions.ts'
import { userGroupOperations } from './operations/user-groups.ts'
import { userOperations } from './operations/users.ts'

export * from './plans.ts'
export * from './schemas/license.ts'
export * from './schemas/service.ts'
export * from './schemas/user-groups.ts'
export * from './schemas/users.ts'

export const accountsArea = {
  ...serviceOperations,
  ...sessionOperations,
  ...userOperations,
  ...userGroupOperations,
  ...licenseOperations,
}
