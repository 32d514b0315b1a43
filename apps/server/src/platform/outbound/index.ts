export { checkOutboundUrl } from './check-url.ts'
export { OutboundError, type OutboundReason } from './failure.ts'
export { outboundFetch, type OutboundReply, type OutboundRequest } from './fetch.ts'
