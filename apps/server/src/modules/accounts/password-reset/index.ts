export { passwordResetHandlers } from './handlers.ts'
export { writeResetMail } from './links.ts'
