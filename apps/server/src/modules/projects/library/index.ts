export { libraryHandlers } from './handlers.ts'
