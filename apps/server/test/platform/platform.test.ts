import { randomUUID } from 'node:crypto'
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { seedDemo } from '../../src/demo/index.ts'
import { issueSet } from '../../src/modules/issues/core/index.ts'
import { readConfig } from '../../src/platform/config.ts'
import { migrate } from '../../src/platform/database/migrate.ts'
import { emit } from '../../src/platform/events.ts'
import { paths } from '../../src/platform/paths.ts'
import { checkSecretKey } from '../../src/platform/secret-key-check.ts'
import { createSecrets } from '../../src/platform/secrets.ts'
import { openTestDatabase } from '../support/database.ts'
import { useDrydock } from '../support/drydock.ts'

const drydock = useDrydock()

describe('events', () => {
  const details = {
    importId: randomUUID(),
    source: 'x',
    created: 500,
    updated: 0,
    reopened: 0,
    closed: 0,
  }
  const recorded = () => drydock.ctx.db.auditRecord.count({ where: { type: 'import.finished' } })

  test('a rolled-back event leaves neither an audit record nor a job', async () => {
    const { ctx } = drydock
    const failing = ctx.transaction(async () => {
      await emit(ctx, 'import.finished', details)
      throw new Error('Changed my mind')
    })
    await expect(failing).rejects.toThrow('Changed my mind')
    expect([await recorded(), await drydock.drainJobs()]).toEqual([0, 0])
  })

  test('a committed event leaves both, and its job runs once; without a channel, it queues none for them', async () => {
    await drydock.ctx.transaction(() => emit(drydock.ctx, 'import.finished', details))
    expect([await recorded(), await drydock.drainJobs(), await drydock.drainJobs()]).toEqual([
      1, 1, 0,
    ])
  })

  test('an event outside a transaction is a fault', async () => {
    await expect(emit(drydock.ctx, 'import.finished', details)).rejects.toThrow(
      'outside a transaction',
    )
  })
})

describe('settings', () => {
  test.each([
    [{}, 'http://127.0.0.1:8080'],
    [{ HOST: '0.0.0.0', PORT: '9000', PUBLIC_URL: '' }, 'http://localhost:9000'],
    [{ HOST: '::1' }, 'http://[::1]:8080'],
    [{ PUBLIC_URL: 'https://Drydock.example.com/' }, 'https://drydock.example.com'],
  ])('%o is served at %s', (environment, publicUrl) => {
    expect(readConfig(environment).publicUrl).toBe(publicUrl)
  })

  test.each([
    ['HOST', 'http://x'],
    ['PORT', '80a'],
    ['PORT', '70000'],
    ['PUBLIC_URL', 'example.com'],
    ['PUBLIC_URL', 'https://example.com/sub'],
    ['DATABASE_URL', 'mysql://secret@db'],
    ['SECRET_KEY', 'secret'],
    ['ADMIN_PASSWORD', 'abc'],
    ['LICENSE_PUBLIC_KEY', 'key'],
    ['OUTBOUND_ALLOW_HOSTS', 'http://jira'],
    ['TRUST_PROXY', 'sometimes'],
    ['RATE_LIMIT', '-1'],
    ['LOG_LEVEL', 'loud'],
  ])('%s=%s gets one line that names the setting', (name, value) => {
    expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+\\.$`))
  })
})

describe('the secret key', () => {
  test('opens what it sealed, and nothing that another key sealed', () => {
    const sealed = createSecrets('one key').seal('pässword')
    expect(sealed).not.toContain('ssword')
    expect(createSecrets('one key').open(sealed)).toBe('pässword')
    expect(() => createSecrets('another key').open(sealed)).toThrow('unable to authenticate')
  })

  test('stops the start when it is wrong, unless credentials are discarded', async () => {
    const ctx = { ...drydock.ctx, secrets: createSecrets('another key') }
    const check = (discarders) => ctx.transaction(() => checkSecretKey(ctx, discarders))
    await expect(check()).rejects.toThrow('--discard-credentials')
    await expect(check()).rejects.toThrow('--discard-credentials')
    expect(await check([async () => 'the mail password'])).toEqual([
      expect.stringContaining('Enter these again: the mail password'),
    ])
    expect(await check()).toEqual([])
  })
})

/** A database that is up to date, and the function that gives it one more migration. */
async function migratable() {
  const { pool, close } = await openTestDatabase(drydock.ctx.log)
  const folder = await mkdtemp(join(tmpdir(), 'drydock-migrations-'))
  onTestFinished(() => Promise.all([close(), rm(folder, { recursive: true })]))
  await cp(paths.migrations, folder, { recursive: true })
  await mkdir(join(folder, '99990101000000_next'))
  const migrateWith = (sql) =>
    writeFile(join(folder, '99990101000000_next', 'migration.sql'), sql).then(() =>
      migrate(pool, folder),
    )
  return { pool, migrateWith }
}

test('a table that a migration has filled gets its statistics', async () => {
  const { pool, migrateWith } = await migratable()
  await migrateWith('CREATE TABLE extra AS SELECT generate_series(1, 50000) AS id')
  const { rows } = await pool.query("SELECT attname::text FROM pg_stats WHERE tablename = 'extra'")
  expect(rows).toEqual([{ attname: 'id' }])
})

test('a failing migration is rolled back, and an edited or unknown one stops the start', async () => {
  const { pool, migrateWith } = await migratable()
  await expect(migrateWith('CREATE TABLE extra (id int); SELECT 1/0')).rejects.toThrow(
    'failed and was rolled back',
  )
  await migrateWith('CREATE TABLE extra (id int)')
  await expect(migrateWith('CREATE TABLE extra (id bigint)')).rejects.toThrow('was edited')
  await expect(migrate(pool)).rejects.toThrow('newer version')
})

test('the demo has deadlines in every state, and chat', async () => {
  await seedDemo(drydock.ctx)
  const states = await (await issueSet(drydock.ctx, {})).group('slaState')
  expect(states).toHaveLength(6)
  expect(await drydock.ctx.db.message.count()).toBeGreaterThan(0)
})
