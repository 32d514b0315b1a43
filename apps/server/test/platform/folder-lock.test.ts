import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { lockFolder } from '../../src/platform/database/folder-lock.ts'

let home, folder

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'lock-'))
  folder = join(home, 'database')
})

afterEach(() => rmSync(home, { recursive: true }))

test("a holder with the caller's own process id, as in another container, keeps the folder", async () => {
  const unlock = await lockFolder(folder)
  await expect(lockFolder(folder)).rejects.toThrow('in use')
  unlock()
  expect(readdirSync(home)).toEqual([])
})

test("a dead holder's lock is taken over, though its id now belongs to another process", async () => {
  const script = `require('net').createServer().listen(process.argv[1], () => process.kill(process.pid, 'SIGKILL'))`
  await once(spawn(process.execPath, ['-e', script, `${folder}.sock`]), 'exit')
  writeFileSync(`${folder}.lock`, String(process.ppid))

  const unlock = await lockFolder(folder)
  await expect(lockFolder(folder)).rejects.toThrow(`in use by process ${process.pid}`)
  unlock()
})

test('on a path too long for a socket, the process id decides', async () => {
  const deep = join(home, 'd'.repeat(120))
  const unlock = await lockFolder(deep)
  writeFileSync(`${deep}.lock`, String(process.ppid))
  await expect(lockFolder(deep)).rejects.toThrow(`in use by process ${process.ppid}`)
  unlock()
  expect(readdirSync(home)).toEqual([])
})
