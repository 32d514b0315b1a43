export { extFile } from './ext-files.ts'
export { serviceHandlers } from './handlers.ts'
