export { importHandlers } from './handlers.ts'
export { importScan } from './import-scan.ts'
export { runQueuedImport } from './queue.ts'
