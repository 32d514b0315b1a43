import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { admission } from '../../src/platform/database/admission.ts'

test('new requests wait while others wait for a connection, and then go in order', async () => {
  const pool = { waitingCount: 1 }
  const hasRoom = admission(pool, Infinity)
  const admitted = []
  const requests = [1, 2, 3].map((number) => hasRoom().then(() => admitted.push(number)))
  await sleep(20)
  expect(admitted).toEqual([])

  pool.waitingCount = 0
  await Promise.all(requests)
  expect(admitted).toEqual([1, 2, 3])
})

test('a pool that stays busy does not keep a request out for good', async () => {
  await expect(admission({ waitingCount: 1 }, 10)()).resolves.toBeUndefined()
})
