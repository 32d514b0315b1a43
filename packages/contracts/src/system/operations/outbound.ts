import { operation } from '../../operation.ts'
import { OutboundState } from '../schemas/outbound.ts'

export const outboundOperations = {
  getOutboundState: operation({
    method: 'GET',
    path: '/service/outbound/',
    summary: 'Tell whether outbound traffic is held after a restore',
    access: 'permission:ALL',
    response: OutboundState,
  }),
  resumeOutbound: operation({
    method: 'POST',
    path: '/service/outbound/resume/',
    summary: 'Resume the outbound traffic that a restore has held',
    access: 'permission:ALL',
    response: OutboundState,
  }),
}
