import { PassThrough } from 'node:stream'
import { LIMITS, phrase } from '@drydock/contracts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { AppError } from '../../../platform/errors.ts'
import type { Signals } from '../../../platform/signals.ts'
import { callerOf } from './callers.ts'
import { createHub } from './hub.ts'

/** One for each server. */
const hubs = new WeakMap<Signals, ReturnType<typeof createHub>>()

const tooManyStreams = () =>
  new AppError(
    429,
    'throttled',
    phrase('You have {max} event streams open. Close one first.', { max: LIMITS.eventStreams }),
    { retryAfterSeconds: 30 },
  )

export async function openStream(ctx: Context<UserActor>): Promise<PassThrough> {
  const caller = await callerOf(ctx)
  const hub = hubs.get(ctx.signals) ?? createHub(ctx)
  hubs.set(ctx.signals, hub)
  if (hub.countStreamsOf(caller.userId) >= LIMITS.eventStreams) throw tooManyStreams()
  const stream = new PassThrough()
  hub.add({ ...caller, stream })
  return stream
}
