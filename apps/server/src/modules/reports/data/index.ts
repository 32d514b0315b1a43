export { reportHandlers } from './handlers.ts'
export { writeReportTexts } from './texts.ts'
