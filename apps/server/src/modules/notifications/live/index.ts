export { liveHandlers } from './handlers.ts'
