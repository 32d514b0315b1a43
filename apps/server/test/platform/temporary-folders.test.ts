import { existsSync, mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { daemons } from '../../src/areas.ts'
import { HOUR } from '../../src/platform/clock.ts'
import {
  folderSweeper,
  inTemporaryFolder,
  removeAbandonedFolders,
} from '../../src/platform/temporary-folders.ts'

let directory

beforeEach(async () => {
  directory = await mkdtemp(join(tmpdir(), 'drydock-test-'))
  vi.stubEnv('TMPDIR', directory)
})

afterEach(async () => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  await rm(directory, { recursive: true })
})

function leave(name, minutesAgo) {
  const folder = join(directory, name)
  mkdirSync(folder)
  writeFileSync(join(folder, 'upload'), 'findings')
  const then = new Date(Date.now() - minutesAgo * 60_000)
  utimesSync(folder, then, then)
}

test('a server that starts removes what a killed one left, and nothing else', async () => {
  leave('drydock-upload-killed', 11)
  leave('drydock-import-killed', 11)
  leave('drydock-upload-recent', 2)
  leave('drydock-import-notes-of-mine', 11)

  expect(daemons).toContain(folderSweeper)
  const stopping = new AbortController()
  const sweeping = folderSweeper({}, stopping.signal)
  stopping.abort()
  await sweeping
  expect(readdirSync(directory)).toEqual(['drydock-import-notes-of-mine', 'drydock-upload-recent'])
})

test('a folder stays for as long as it is in use', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] })
  await inTemporaryFolder('import', async (folder) => {
    const start = Date.now()
    vi.setSystemTime(start + HOUR)
    vi.advanceTimersToNextTimer()
    await expect.poll(() => statSync(folder).mtimeMs).toBeGreaterThan(start + HOUR)
    await removeAbandonedFolders()
    expect(existsSync(folder)).toBe(true)
  })
  expect([readdirSync(directory), vi.getTimerCount()]).toEqual([[], 0])
})
