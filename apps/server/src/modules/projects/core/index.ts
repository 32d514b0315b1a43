export { createProject } from './create-project.ts'
export { projectHandlers } from './handlers.ts'
export { readProject } from './read-projects.ts'
export { updateProject } from './update-project.ts'
