export type OutboundReason = 'refused' | 'unreachable' | 'timeout' | 'redirected' | 'too_large'

/** A request to another server that brought no usable reply. Its message holds no path or secret. */
export class OutboundError extends Error {
  constructor(
    readonly reason: OutboundReason,
    message: string,
  ) {
    super(message)
  }
}

export const refusedHost = (host: string) =>
  new OutboundError(
    'refused',
    `${host} leads to a local or reserved address. To use it, list it in OUTBOUND_ALLOW_HOSTS`,
  )
