export { userGroupHandlers } from './handlers.ts'
