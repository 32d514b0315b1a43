export { importHandlers } from './handlers.ts'
export { importScan } from './import-scan.ts'
export { failStrandedImports, runQueuedImport } from './queue.ts'
