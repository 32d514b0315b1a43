import { licenseHandlers, signLicenseAgain } from '../modules/license/index.ts'
import { serviceHandlers } from '../modules/service/index.ts'
import { pruneSessions, sessionHandlers } from '../modules/sessions/index.ts'
import { userGroupHandlers } from '../modules/user-groups/index.ts'
import { userHandlers } from '../modules/users/index.ts'
import type { Area } from './area.ts'

export const accounts = {
  handlers: {
    ...serviceHandlers,
    ...sessionHandlers,
    ...userHandlers,
    ...userGroupHandlers,
    ...licenseHandlers,
  },
  jobs: [pruneSessions],
  credentialDiscarders: [signLicenseAgain],
} satisfies Area
