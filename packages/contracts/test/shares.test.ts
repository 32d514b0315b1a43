import { expect, test } from 'vitest'
import { formatShare } from '../src/index.ts'

test.each([
  [0, 0, '0%'],
  [0, 250, '0%'],
  [1, 250, '<1%'],
  [1, 100, '1%'],
  [29, 100, '29%'],
  [2, 3, '66%'],
  [249, 250, '99%'],
  [250, 250, '100%'],
])('%d of %d is %s', (part, whole, shown) => {
  expect(formatShare(part, whole)).toBe(shown)
})

test('a share is written as its language writes it', () => {
  expect(formatShare(1, 250, 'fr')).toMatch(/^<1\s%$/)
})
