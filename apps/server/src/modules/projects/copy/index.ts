export { copyHandlers } from './handlers.ts'
export { copyProject } from './copy-project.ts'
