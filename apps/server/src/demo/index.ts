export { sampleProjectHandlers } from './sample-project.ts'
export { seedDemo } from './seed.ts'
export { DEMO_PASSWORD, DEMO_USERS } from './users.ts'
