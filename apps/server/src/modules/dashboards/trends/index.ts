export { trendHandlers } from './handlers.ts'
