export { sessionHandlers } from './handlers.ts'
export { pruneSessions } from './prune.ts'
