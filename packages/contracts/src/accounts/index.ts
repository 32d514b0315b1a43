import { auditOperations } from './operations/audit.ts'
import { botOperations } from './operations/bots.ts'
import { ldapOperations } from './operations/ldap.ts'
import { licenseOperations } from './operations/license.ts'
import { mfaOperations } from './operations/mfa.ts'
import { serviceOperations } from './operations/service.ts'
import { sessionOperations } from './operations/sessions.ts'
import { userGroupOperations } from './operations/user-groups.ts'
import { userOperations } from './operations/users.ts'

export * from './ldap-password.ts'
export * from './ldap-syntax.ts'
export * from './plans.ts'
export * from './schemas/audit.ts'
export * from './schemas/ldap.ts'
export * from './schemas/license.ts'
export * from './schemas/service.ts'
export * from './schemas/sessions.ts'
export * from './schemas/user-groups.ts'
export * from './schemas/user-input.ts'
export * from './schemas/users.ts'

export const accountsArea = {
  ...serviceOperations,
  ...sessionOperations,
  ...userOperations,
  ...mfaOperations,
  ...userGroupOperations,
  ...botOperations,
  ...ldapOperations,
  ...licenseOperations,
  ...auditOperations,
}
