// Serves all of a server's streams together, so that a change costs the same few queries however
// many people are watching.
import type { PassThrough } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { groupBy } from '../../../platform/collections.ts'
import type { Services } from '../../../platform/context.ts'
import type { Signal } from '../../../platform/signals.ts'
import { presentActors, proofOf, type Caller } from './callers.ts'
import { hintsOf } from './hints.ts'

/** Keeps proxies from closing a quiet stream, and notices a sign-in that has run out. */
const HEARTBEAT_MS = 25_000

/** Every hint makes a client load its screen again, so a burst of changes is told in few rounds. */
const BETWEEN_ROUNDS_MS = 250

export interface Listener extends Caller {
  stream: PassThrough
}

function send({ stream }: Listener, text: string) {
  // A client that has stopped reading is dropped, and catches up when it connects again.
  if (stream.writable && !stream.write(text)) stream.destroy()
}

async function tell(ctx: Services, listeners: Listener[], signals: Signal[]) {
  const actors = await presentActors(ctx, listeners)
  for (const listener of listeners) if (!actors.has(proofOf(listener))) listener.stream.end()
  const people = new Map([...actors.values()].map((actor) => [actor.id, actor]))
  const listenersOf = groupBy(listeners, ({ userId }) => userId)
  for (const { hint, userIds } of await hintsOf(ctx, signals, [...people.values()])) {
    const text = `data: ${JSON.stringify(hint)}\n\n`
    for (const listener of userIds.flatMap((id) => listenersOf.get(id) ?? [])) send(listener, text)
  }
}

export function createHub(ctx: Services) {
  const listeners = new Set<Listener>()
  const pending: Signal[] = []
  let isDue = false
  let isRunning = false
  let stopListening = () => {}

  async function runRounds() {
    isRunning = true
    while (isDue && listeners.size > 0) {
      isDue = false
      const told = [...listeners]
      await tell(ctx, told, pending.splice(0)).catch((err: unknown) => {
        const open = told.filter(({ stream }) => stream.writable)
        if (open.length > 0) ctx.log.warn({ err }, 'The event streams failed')
        for (const { stream } of open) stream.end()
      })
      await sleep(BETWEEN_ROUNDS_MS, undefined, { ref: false })
    }
    isRunning = false
  }

  function startRound() {
    isDue = true
    if (!isRunning) void runRounds()
  }

  function listen() {
    const unsubscribe = ctx.signals.subscribe((signal) => {
      if (signal.kind === 'job') return
      pending.push(signal)
      startRound()
    })
    const heartbeat = setInterval(() => {
      for (const listener of listeners) send(listener, ':\n\n')
      startRound()
    }, HEARTBEAT_MS).unref()
    stopListening = () => {
      unsubscribe()
      clearInterval(heartbeat)
      pending.length = 0
    }
  }

  return {
    countStreamsOf: (userId: string) =>
      [...listeners].filter((listener) => listener.userId === userId).length,

    add(listener: Listener) {
      if (listeners.size === 0) listen()
      listeners.add(listener)
      listener.stream.once('close', () => {
        listeners.delete(listener)
        if (listeners.size === 0) stopListening()
      })
      send(listener, ': open\n\n')
    },
  }
}
