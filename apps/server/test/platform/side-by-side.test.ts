import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { sideBySide } from '../../src/platform/side-by-side.ts'

test('work that fails is reported only once the storing has ended', async () => {
  let isStored = false
  const storing = setImmediate().then(() => (isStored = true))
  await expect(sideBySide(storing, Promise.reject(new Error('Refused')))).rejects.toThrow('Refused')
  expect(isStored).toBe(true)
})

test("the database's error wins, since it decides whether the transaction runs again", async () => {
  const storing = setImmediate().then(() => Promise.reject(new Error('Deadlock')))
  await expect(sideBySide(storing, Promise.reject(new Error('Refused')))).rejects.toThrow(
    'Deadlock',
  )
})
