import { phrase, PhrasedError, type Phrase } from '@drydock/contracts'

export type OutboundReason = 'refused' | 'unreachable' | 'timeout' | 'redirected' | 'too_large'

/** A request to another server that brought no usable reply. Its message holds no path or secret. */
export class OutboundError extends PhrasedError {
  constructor(
    readonly reason: OutboundReason,
    message: Phrase,
  ) {
    super(message)
  }
}

export const refusedHost = (host: string) =>
  new OutboundError(
    'refused',
    phrase(
      '{host} leads to a local or reserved address. To use it, list it in OUTBOUND_ALLOW_HOSTS',
      { host },
    ),
  )
