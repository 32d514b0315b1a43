export { checkOutboundUrl } from './check-url.ts'
export { OutboundError } from './failure.ts'
export { jsonOf, outboundFetch, type OutboundReply, type OutboundRequest } from './fetch.ts'
