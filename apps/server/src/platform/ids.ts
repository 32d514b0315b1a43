import { randomInt, randomUUID } from 'node:crypto'

const COUNTS = 2 ** 24
let count = 0
let countedAt: number | undefined
let timePart = ''

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0')

/**
 * A version 7 UUID: the time, a count and 48 random bits. Ids that are made in a row sort in that
 * order, so a large insert only appends to its indexes.
 */
export function newId(now: Date): string {
  if (now.getTime() !== countedAt) {
    countedAt = now.getTime()
    const time = hex(countedAt, 12)
    timePart = `${time.slice(0, 8)}-${time.slice(8)}`
    // The counter restarts at random each millisecond, so that ids do not reveal other teams' activity.
    count = randomInt(COUNTS / 2)
  }
  count = (count + 1) % COUNTS
  const order = hex(count, 6)
  const random = randomUUID().slice(-12)
  return `${timePart}-7${order.slice(0, 3)}-8${order.slice(3)}-${random}`
}
