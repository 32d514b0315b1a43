export { chatHandlers } from './handlers.ts'
export { postMessage } from './post-message.ts'
