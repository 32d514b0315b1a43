export { botHandlers } from './handlers.ts'
