export { reportTemplateHandlers } from './handlers.ts'
export { loadTemplate } from './load-template.ts'
