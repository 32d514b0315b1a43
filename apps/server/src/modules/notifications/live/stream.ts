import { PassThrough } from 'node:stream'
import type { Hint } from '@drydock/contracts'
import { actorOf, liveSessions } from '../../../access/sessions.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import type { Signal } from '../../../platform/signals.ts'
import { hintOf } from './hints.ts'

/** Keeps proxies from closing a quiet stream, and notices a sign-in that has run out. */
const HEARTBEAT_MS = 25_000

/** Gives the caller with their present role, for as long as this sign-in or token holds. */
async function watchCaller(ctx: Context<UserActor>) {
  const { id, sessionId } = ctx.actor
  const { tokenHash } = await ctx.db.user.findUniqueOrThrow({ where: { id } })
  return async () => {
    const proof = sessionId
      ? { sessions: { some: { id: sessionId, ...liveSessions(ctx) } } }
      : { tokenHash }
    const user = await ctx.db.user.findFirst({
      where: { id, state: 'ACTIVE', deleted: null, passwordChangeRequired: false, ...proof },
    })
    return user && actorOf(user)
  }
}

export async function openStream(ctx: Context<UserActor>): Promise<PassThrough> {
  const currentCaller = await watchCaller(ctx)
  const stream = new PassThrough()
  const pending: Signal[] = []
  let work = Promise.resolve()

  function send(text: string) {
    // A client that has stopped reading is dropped, and catches up when it connects again.
    if (stream.writable && !stream.write(text)) stream.destroy()
  }

  /** A burst of signals costs one check of the caller, and sends each hint once. */
  async function flush() {
    const signals = pending.splice(0)
    if (!stream.writable) return
    const actor = await currentCaller()
    if (!actor) return void stream.end()
    const hints: (Hint | undefined)[] = []
    for (const signal of signals) hints.push(await hintOf({ ...ctx, actor }, signal))
    for (const data of new Set(hints.filter(Boolean).map((hint) => JSON.stringify(hint))))
      send(`data: ${data}\n\n`)
  }

  function flushInTurn() {
    work = work.then(flush).catch((err: unknown) => {
      if (!stream.writable) return
      ctx.log.warn({ err }, 'An event stream failed')
      stream.end()
    })
  }

  const unsubscribe = ctx.signals.subscribe((signal) => {
    if (signal.kind === 'job') return
    if (signal.kind === 'notifications' && signal.userId !== ctx.actor.id) return
    if (pending.push(signal) === 1) flushInTurn()
  })
  const heartbeat = setInterval(() => {
    send(':\n\n')
    flushInTurn()
  }, HEARTBEAT_MS).unref()
  stream.once('close', () => {
    unsubscribe()
    clearInterval(heartbeat)
  })

  send(': open\n\n')
  return stream
}
