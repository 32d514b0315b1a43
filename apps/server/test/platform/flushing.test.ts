// Watches Node's own fsync, so that it fails when a new PGlite no longer gets that far.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { openEmbedded } from '../../src/platform/database/embedded.ts'
import { loadSecretKey } from '../../src/platform/secrets.ts'

/** By inode, which stays the same when a folder is renamed. */
const flushed = new Set()
const isFlushed = (path) => flushed.has(fs.statSync(path).ino)
const allIn = (folder) =>
  fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
let root, spy

beforeAll(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'drydock-flush-'))
  const { fsyncSync } = fs
  spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    fsyncSync(descriptor)
    flushed.add(fs.fstatSync(descriptor).ino)
  })
  syncBuiltinESMExports()
})

beforeEach(() => flushed.clear())

afterAll(() => {
  spy.mockRestore()
  syncBuiltinESMExports()
  fs.rmSync(root, { recursive: true })
})

test('the embedded database flushes its creation, commits, checkpoints and recovery', async () => {
  const dataDir = join(root, 'embedded')
  const folder = join(dataDir, 'database')
  const { pool, close } = await openEmbedded({ folder })
  const tables = allIn(join(folder, 'base')).filter((path) => /\d$/.test(path))
  expect(tables.length).toBeGreaterThan(500)
  expect([root, dataDir, folder, ...tables].filter((path) => !isFlushed(path))).toEqual([])

  await pool.query('CREATE TABLE notes (text text)')
  const { rows } = await pool.query(
    `SELECT pg_relation_filepath('notes') AS table, pg_walfile_name(pg_current_wal_lsn()) AS log`,
  )
  const [{ table, log }] = rows
  for (const text of ['first', 'second']) {
    flushed.clear()
    await pool.query('INSERT INTO notes VALUES ($1)', [text])
    expect(isFlushed(join(folder, 'pg_wal', log))).toBe(true)
  }

  // A copy of an open database is what a crash leaves.
  const crashed = join(dataDir, 'crashed')
  fs.cpSync(folder, crashed, { recursive: true })
  await close()
  expect(isFlushed(join(folder, table))).toBe(true)

  flushed.clear()
  const recovered = await openEmbedded({ folder: crashed })
  expect([join(crashed, table), join(crashed, 'pg_wal')].map(isFlushed)).toEqual([true, true])
  expect((await recovered.pool.query('SELECT FROM notes')).rowCount).toBe(2)
  await recovered.close()
})

test('a new secret key is flushed, with the folders that lead to it', () => {
  const dataDir = join(root, 'new', 'data')
  loadSecretKey({ dataDir })
  const paths = [root, join(root, 'new'), dataDir, join(dataDir, 'secret-key')]
  expect(paths.filter((path) => !isFlushed(path))).toEqual([])
})

test('a key file that was left empty is not taken as the key', () => {
  fs.writeFileSync(join(root, 'secret-key'), '')
  const key = loadSecretKey({ dataDir: root })
  expect([key.length, loadSecretKey({ dataDir: root })]).toEqual([43, key])
})
