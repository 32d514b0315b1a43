export { grantIssues } from './commands.ts'
export { grantHandlers } from './handlers.ts'
