export { acceptanceExportHandlers } from './acceptances.ts'
export { exportHandlers } from './handlers.ts'
export { csvFormat, type Cell } from './csv-format.ts'
