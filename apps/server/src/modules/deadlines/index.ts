// Changes the SLA days. It is apart from `sla`, which only reads them, because issues depend on that.
export { slaHandlers } from './handlers.ts'
