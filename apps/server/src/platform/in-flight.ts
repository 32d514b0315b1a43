import { setImmediate, setTimeout } from 'node:timers/promises'

/** Keeps count of work that is under way, so that a stop can wait for it. */
export function createInFlight() {
  const pending = new Set<Promise<unknown>>()

  async function idle() {
    while (pending.size > 0) {
      await Promise.allSettled(pending)
      // Finished work may start more, so let that be tracked before looking again.
      await setImmediate()
    }
  }

  return {
    track<Result>(work: Promise<Result>): Promise<Result> {
      pending.add(work)
      return work.finally(() => pending.delete(work))
    },
    settle: (timeoutMs: number) =>
      Promise.race([idle(), setTimeout(timeoutMs, undefined, { ref: false })]),
  }
}
