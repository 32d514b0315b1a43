export { userProjectHandlers } from './handlers.ts'
export { joinProjects } from './memberships.ts'
