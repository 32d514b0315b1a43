export { labelsIn } from './labels/index.ts'
export { builtInTemplate, checkTemplate, renderHtml, renderWord, WORD_TYPE } from './render.ts'
export type { Finding, Report, ReportData } from './report-data.ts'
export { SEVERITY_KEYS, severityKeyOf } from './severity.ts'
