import { phrase, type Phrase } from '@drydock/contracts'
import type { Channel, ChannelDelivery } from '../../../generated/client.ts'
import { fromNow, HOUR, MINUTE } from '../../../platform/clock.ts'
import { systemContext, type Context } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'
import { OutboundError, outboundFetch } from '../../../platform/outbound/index.ts'
import { errorColumns } from '../../../platform/stored-phrases.ts'
import { signatureHeaders } from './credentials.ts'
import { FORMATS } from './formats.ts'
import { composeMessage } from './message.ts'

/** After each failed attempt. They add up to about three days. */
const PAUSES = [
  ...[1, 5, 30].map((minutes) => minutes * MINUTE),
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
]

const TIMEOUT_MS = 15_000
const GONE = 410

export const NO_ADDRESS = phrase(
  'It has no address, as after a change of the secret key, and sends nothing. Enter it again.',
)

interface Failure {
  reason: Phrase
  isFinal?: boolean
  retryAfterMs?: number
}

async function turnOff(ctx: Context, { id, projectId, sealedUrl, name, host }: Channel) {
  await ctx.transaction(async () => {
    const { count } = await ctx.db.channel.updateMany({
      where: { id, sealedUrl, enabled: true },
      data: { enabled: false },
    })
    if (count > 0)
      await emit(
        systemContext(ctx),
        'channel.changed',
        { name, host, fields: ['enabled'] },
        projectId,
        [{ field: 'enabled', from: true, to: false }],
      )
  })
}

/** The reply's text is never kept, or a channel could be used to read from the server's network. */
async function transmit(
  ctx: Context,
  channel: Channel,
  delivery: ChannelDelivery,
): Promise<Failure | undefined> {
  const { host, sealedUrl, sealedSecret } = channel
  if (!sealedUrl) return { reason: NO_ADDRESS }
  const { mostIssues, write } = FORMATS[channel.type]
  const message = await composeMessage(ctx, channel, delivery, mostIssues)
  if (!message) return { reason: phrase('Its issues have been deleted.'), isFinal: true }

  const body = JSON.stringify(write(message, channel.name))
  const signed = sealedSecret
    ? signatureHeaders(ctx.secrets.open(sealedSecret), delivery.id, ctx.clock.now(), body)
    : {}
  const { status, headers } = await outboundFetch(ctx, new URL(ctx.secrets.open(sealedUrl)), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...signed },
    body,
    timeoutMs: TIMEOUT_MS,
  })
  if (status >= 200 && status < 300) return undefined
  if (status === GONE) {
    await turnOff(ctx, channel)
    return {
      reason: phrase('{host} answered 410, so the channel was turned off.', { host }),
      isFinal: true,
    }
  }
  return {
    reason: phrase('{host} answered {status}.', { host, status: String(status) }),
    retryAfterMs: Math.min(Number(headers.get('retry-after')) * 1000 || 0, 24 * HOUR),
  }
}

/** Sends a delivery whose attempt the caller has counted, and records how it went. Returns false if the receiver is failing. */
export async function attemptDelivery(ctx: Context, channel: Channel, delivery: ChannelDelivery) {
  const { id, attempts, event } = delivery
  const failure = await transmit(ctx, channel, delivery).catch((error: unknown): Failure => {
    if (error instanceof OutboundError) return { reason: error.phrase }
    throw error
  })
  if (!failure) {
    const data = { delivered: ctx.clock.now(), nextAttempt: null, error: null }
    await ctx.db.channelDelivery.updateMany({ where: { id }, data })
    return true
  }
  const pause = failure.isFinal || event === 'channel.tested' ? undefined : PAUSES[attempts - 1]
  const nextAttempt = pause ? fromNow(ctx.clock, Math.max(pause, failure.retryAfterMs ?? 0)) : null
  await ctx.db.channelDelivery.updateMany({
    where: { id, attempts },
    data: { ...errorColumns(failure.reason), delivered: null, nextAttempt },
  })
  return failure.isFinal ?? false
}
