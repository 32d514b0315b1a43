import { setTimeout as sleep } from 'node:timers/promises'
import type pg from 'pg'

const POLL_MS = 1

/** Jobs, or a database that hangs, can keep the pool busy for good. */
const LONGEST_WAIT_MS = 500

/**
 * Gives the function that a new request awaits. Under load it lets the requests that have begun go
 * first; a request of five statements would otherwise queue behind all others five times.
 */
export function admission(
  pool: Pick<pg.Pool, 'waitingCount'>,
  longestWaitMs = LONGEST_WAIT_MS,
): () => Promise<void> {
  let queue = Promise.resolve()
  return () => {
    const deadline = performance.now() + longestWaitMs
    queue = queue.then(async () => {
      while (pool.waitingCount > 0 && performance.now() < deadline) await sleep(POLL_MS)
    })
    return queue
  }
}
