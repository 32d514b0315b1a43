import { serviceHandlers } from '../modules/service/index.ts'
import { pruneSessions, sessionHandlers } from '../modules/sessions/index.ts'
import { userHandlers } from '../modules/users/index.ts'
import type { Area } from './area.ts'

export const accounts = {
  handlers: { ...serviceHandlers, ...sessionHandlers, ...userHandlers },
  jobs: [pruneSessions],
} satisfies Area
