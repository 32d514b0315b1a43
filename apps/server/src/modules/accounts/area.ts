import type { Area } from '../area.ts'
import { auditHandlers } from '../system/audit/index.ts'
import { licenseHandlers, signLicenseAgain } from '../system/license/index.ts'
import { serviceHandlers } from '../system/service/index.ts'
import { botHandlers } from './bots/index.ts'
import { userGroupHandlers } from './groups/index.ts'
import { discardLdapPassword, ldapHandlers, recheckLdapUsers } from './ldap/index.ts'
import { userProjectHandlers } from './memberships/index.ts'
import { discardMfaSecrets, mfaHandlers } from './mfa/index.ts'
import { pruneSessions, sessionHandlers } from './sessions/index.ts'
import { pruneAttempts, userHandlers } from './users/index.ts'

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
