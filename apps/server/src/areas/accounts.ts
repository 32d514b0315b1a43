import { auditHandlers } from '../modules/audit/index.ts'
import { botHandlers } from '../modules/bots/index.ts'
import { discardLdapPassword, ldapHandlers, recheckLdapUsers } from '../modules/ldap/index.ts'
import { licenseHandlers, signLicenseAgain } from '../modules/license/index.ts'
import { discardMfaSecrets, mfaHandlers } from '../modules/mfa/index.ts'
import { serviceHandlers } from '../modules/service/index.ts'
import { pruneSessions, sessionHandlers } from '../modules/sessions/index.ts'
import { userGroupHandlers } from '../modules/user-groups/index.ts'
import { userProjectHandlers } from '../modules/user-projects/index.ts'
import { pruneAttempts, userHandlers } from '../modules/users/index.ts'
import type { Area } from './area.ts'

export const accounts = {
  handlers: {
    ...serviceHandlers,
    ...sessionHandlers,
    ...userHandlers,
    ...userProjectHandlers,
    ...userGroupHandlers,
    ...botHandlers,
    ...mfaHandlers,
    ...ldapHandlers,
    ...licenseHandlers,
    ...auditHandlers,
  },
  jobs: [pruneSessions, pruneAttempts, recheckLdapUsers],
  credentialDiscarders: [discardMfaSecrets, discardLdapPassword, signLicenseAgain],
} satisfies Area
