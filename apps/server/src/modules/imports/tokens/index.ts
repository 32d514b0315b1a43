export { createToken } from './create-token.ts'
export { tokenHandlers } from './handlers.ts'
