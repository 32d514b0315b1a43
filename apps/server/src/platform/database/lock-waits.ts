// A transaction that waits for a lock holds a connection. If all of them waited behind one long
// import, no other request would be answered. So only a few may wait for as long as it takes. The
// others give their connection back, and try again.
import { setTimeout as sleep } from 'node:timers/promises'
import { isLockTimeout } from './error-codes.ts'

/** Of the pool's ten connections. */
const MOST_PATIENT = 3

const BRIEF_WAIT_MS = 25
const FIRST_PAUSE_MS = 50
const LONGEST_PAUSE_MS = 1_000

/** `lockTimeoutMs` is undefined for an attempt that may wait without limit. */
type Attempt<Result> = (lockTimeoutMs: number | undefined) => Promise<Result>

export function createLockWaits() {
  let patient = 0

  async function patiently<Result>(attempt: Attempt<Result>) {
    patient++
    try {
      return await attempt(undefined)
    } finally {
      patient--
    }
  }

  return async function untilUnlocked<Result>(attempt: Attempt<Result>): Promise<Result> {
    let lockTimeoutMs = BRIEF_WAIT_MS
    for (let pauseMs = FIRST_PAUSE_MS; patient >= MOST_PATIENT; pauseMs *= 2) {
      const started = performance.now()
      try {
        return await attempt(lockTimeoutMs)
      } catch (error) {
        if (!isLockTimeout(error)) throw error
      }
      // Long work is not thrown away twice for a short wait.
      const workedMs = performance.now() - started - lockTimeoutMs
      lockTimeoutMs = Math.max(BRIEF_WAIT_MS, Math.round(workedMs / 2))
      // By chance, so that the waiters do not all come back at once.
      await sleep(Math.min(pauseMs, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2))
    }
    return patiently(attempt)
  }
}
