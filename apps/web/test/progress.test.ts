import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createProgress } from '../src/lib/api/progress.ts'

let shown, track
const lasting = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
const pass = (ms) => vi.advanceTimersByTimeAsync(ms)

beforeEach(() => {
  vi.useFakeTimers()
  shown = undefined
  track = createProgress((share) => (shown = share))
})
afterEach(() => vi.useRealTimers())

test('starts after 300 ms, moves a 25th of the rest, and hides 450 ms after the last request', async () => {
  void track('/api/projects/', lasting(400))
  void track('/api/users/', lasting(500))
  await pass(299)
  expect(shown).toBeUndefined()
  await pass(1)
  expect(shown).toBeCloseTo(0.04)
  await pass(150)
  expect(shown).toBeCloseTo(0.04 + 0.96 / 25)
  await pass(50 + 449)
  expect(shown).toBe(1)
  await pass(1)
  expect(shown).toBeUndefined()
})

test.each([
  ['/api/projects/', 299],
  ['/api/notifications/', 1000],
  ['/api/issues/1/messages/', 1000],
])('does not show for %s in %d ms', async (url, ms) => {
  const show = vi.fn()
  void createProgress(show)(url, lasting(ms))
  await pass(2000)
  expect(show).not.toHaveBeenCalled()
})
