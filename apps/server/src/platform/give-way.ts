// A request makes a dozen round trips to the database. If a long loop held the server's one thread
// before each of them, the request would wait a dozen times.
import { setImmediate } from 'node:timers/promises'

const LONGEST_TURN_MS = 0.5

/** Like `items.map`, but other requests go on in between. */
export async function mapGivingWay<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = []
  let turnEnds = performance.now() + LONGEST_TURN_MS
  for (const item of items) {
    if (performance.now() > turnEnds) {
      await setImmediate()
      turnEnds = performance.now() + LONGEST_TURN_MS
    }
    results.push(map(item))
  }
  return results
}

export async function forEachGivingWay<Item>(items: Iterable<Item>, visit: (item: Item) => void) {
  await mapGivingWay(items, visit)
}
