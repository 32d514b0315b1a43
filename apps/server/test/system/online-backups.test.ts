import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { storedHold } from '../../src/platform/outbound/index.ts'
import {
  contentsOf,
  readArchive,
  restoreFrom,
  silent,
  takeRestoreRecord,
} from '../support/backups.ts'
import { openTestDatabase } from '../support/database.ts'
import { PASSWORD, useDrydock } from '../support/drydock.ts'
import { attach } from '../support/files.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
const CONSENT = { body: { currentPassword: PASSWORD } }
let bot, folder

beforeEach(async () => {
  const { config, db } = drydock.ctx
  bot ??= await drydock.bot('admin')
  config.backupDir = undefined
  folder = join(config.dataDir, 'backups')
  rmSync(folder, { recursive: true, force: true })
  await db.setting.deleteMany({ where: { key: { in: ['backups', 'outboundHold'] } } })
  await db.auditRecord.deleteMany({ where: { type: { startsWith: 'backup.' } } })
})

const schedule = (body) => bot.call('updateBackupSchedule', { body })
const recorded = (type) => drydock.ctx.db.auditRecord.findMany({ where: { type } })

async function runAt(time) {
  drydock.setTime(time)
  await drydock.ctx.jobs.runSoon('back-up')
  await drydock.drainJobs()
  return bot.ok('getBackups')
}

const timesIn = ({ files }) => files.map(({ name }) => name.slice(22, -7)).toSorted()

/** Compares every table but those that `changed` since the backup, and the sign-ins that a restore ends. */
async function expectRestores(path, expected, changed) {
  const target = await openTestDatabase(silent)
  onTestFinished(() => target.close())
  await restoreFrom(path, target)
  await takeRestoreRecord(target.pool, await readArchive(path))
  const restored = await contentsOf(target.pool)
  const ignored = Object.fromEntries(changed.map((name) => [name, restored[name]]))
  expect(restored).toEqual({ ...expected, ...ignored, 'table sessions': [] })
  expect(restored['table issues']).not.toEqual([])
}

test('a download takes a person and their password, and is recorded', async () => {
  const admin = await drydock.user({ role: 'admin' })
  expect((await bot.call('downloadBackup', CONSENT)).status).toBe(403)
  for (const body of [{}, { currentPassword: 'wrong' }])
    expect((await admin.call('downloadBackup', { body })).body.fields).toHaveProperty(
      'currentPassword',
    )
  expect(await recorded('backup.downloaded')).toEqual([])
  const { body, headers } = await admin.call('downloadBackup', CONSENT)
  expect(headers).toMatchObject({
    'content-length': String(body.length),
    'cache-control': 'no-store',
  })
  const name = expect.stringMatching(/^drydock-\w{8}-2026-03-01T120000Z\.backup$/)
  expect(await recorded('backup.downloaded')).toMatchObject([
    { actorId: admin.id, details: { name, size: body.length } },
  ])
})

test('with single sign-on, it takes a recent sign-in', async () => {
  const fields = { role: 'admin', passwordHash: null, directoryId: 'oidc:https://example.com a' }
  const admin = await drydock.user(fields)
  expect((await admin.call('downloadBackup')).status).toBe(200)
  drydock.setTime('2026-03-01T12:10:00Z')
  expect((await admin.call('downloadBackup')).body.detail).toContain('sign in again')
  expect((await (await drydock.signIn(admin)).call('downloadBackup')).status).toBe(200)
})

test('work goes on while a download stalls, and the download restores as of its start', async () => {
  const admin = await drydock.user({ role: 'admin' })
  const project = await newProject(admin)
  // More than the sockets' buffers hold.
  const file = await attach(admin, await project.write(), randomBytes(12 * 2 ** 20))
  onTestFinished(() => drydock.ctx.db.file.deleteMany({ where: { id: file.id } }))
  const before = await contentsOf(drydock.ctx.pool)

  const headers = { ...admin.headers, 'content-type': 'application/json' }
  const asking = request(`${drydock.url}/api/service/backups/download/`, {
    method: 'POST',
    headers,
  })
  const [reply] = await once(asking.end(JSON.stringify(CONSENT.body)), 'response')
  await project.write({ name: 'Meanwhile' })
  expect(reply.complete).toBe(false)
  const path = join(drydock.ctx.config.dataDir, 'downloaded')
  writeFileSync(path, await buffer(reply))
  await expectRestores(path, before, [])
})

test('the schedule writes one a day, at its hour, and deletes only its own oldest', async () => {
  await (await newProject(bot)).write()
  await bot.ok('updateSystemSettings', { body: { timezone: 'Asia/Tokyo' } })
  onTestFinished(() => bot.ok('updateSystemSettings', { body: { timezone: 'UTC' } }))
  expect(await runAt('2026-03-01T12:00:00Z')).toMatchObject({ last: null, files: [] })
  await schedule({ enabled: true, hour: 3, keep: 2 })
  await drydock.drainJobs()
  expect((await recorded('backup.schedule_changed'))[0].changes).toContainEqual({
    field: 'keep',
    from: 7,
    to: 2,
  })
  const [first] = (await bot.ok('getBackups')).files
  expect(statSync(join(folder, first.name)).mode & 0o777).toBe(0o600)

  const prefix = first.name.slice(0, 17)
  const others = [
    'notes.txt',
    'drydock-00000000-2020-01-01T000000Z.backup',
    `${prefix}busy.partial`,
  ]
  for (const name of [...others, `${prefix}dead.partial`]) writeFileSync(join(folder, name), '')
  utimesSync(join(folder, `${prefix}dead.partial`), 0, 0)
  expect(timesIn(await runAt('2026-03-01T17:59:00Z'))).toEqual(['03-01T120000Z'])
  expect(timesIn(await runAt('2026-03-01T18:01:00Z'))).toEqual(['03-01T120000Z', '03-01T180100Z'])
  expect(timesIn(await runAt('2026-03-02T17:01:00Z'))).toHaveLength(2)

  writeFileSync(join(folder, `${prefix}before-migration-16.backup`), '')
  const before = await contentsOf(drydock.ctx.pool)
  // The server was down at the hour.
  const { files, last } = await runAt('2026-03-04T09:01:00Z')
  expect(last).toEqual({ at: '2026-03-04T09:01:00.000Z', error: null, errorPhrase: null })
  expect(files).toMatchObject([
    { name: `${prefix}2026-03-04T090100Z.backup`, beforeUpgrade: false },
    { name: `${prefix}before-migration-16.backup`, beforeUpgrade: true },
    { name: `${prefix}2026-03-01T180100Z.backup` },
  ])
  expect(new Set(readdirSync(folder))).toEqual(
    new Set([...others, ...files.map(({ name }) => name)]),
  )
  expect(await recorded('backup.written')).toHaveLength(3)
  await expectRestores(join(folder, files[0].name), before, ['jobs'])
})

test('a wrong folder is refused with its cause', async () => {
  const { config } = drydock.ctx
  writeFileSync(join(config.dataDir, 'a file'), '')
  for (const [name, cause] of [
    ['not mounted', 'does not exist'],
    ['a file', 'is not a folder'],
  ]) {
    config.backupDir = join(config.dataDir, name)
    for (const { status, body } of [
      await schedule({ enabled: true }),
      await bot.call('requestBackup'),
    ])
      expect([status, body.detail]).toEqual([
        409,
        expect.stringContaining(`${config.backupDir} ${cause}`),
      ])
  }
  expect((await schedule({ folder })).status).toBe(400)
  expect(await bot.ok('getBackups')).toMatchObject({
    schedule: { enabled: false },
    isRequested: false,
  })
})

test('a failure is shown, told to admins once a day, and tried again each hour', async () => {
  const editor = await drydock.user()
  const person = await drydock.user({ role: 'admin' })
  const told = ({ id }) =>
    drydock.ctx.db.notification.count({ where: { userId: id, eventType: 'BACKUP_FAILED' } })
  mkdirSync(folder)
  drydock.ctx.config.backupDir = folder
  await schedule({ enabled: true })
  rmSync(folder, { recursive: true })
  expect((await runAt('2026-03-01T12:01:00Z')).last.error).toContain('does not exist')
  expect(await person.ok('listNotifications')).toMatchObject([{ path: '/admin/backups' }])
  await runAt('2026-03-01T13:01:00Z')
  expect([await told(person), await told(editor)]).toEqual([1, 0])
  await runAt('2026-03-02T02:01:00Z')
  expect(await recorded('backup.failed')).toHaveLength(2)
  mkdirSync(folder)
  expect(await runAt('2026-03-02T03:01:00Z')).toMatchObject({ last: { error: null }, files: [{}] })
})

test('two requests make one backup, and a restored copy makes none until it is resumed', async () => {
  await Promise.all([bot.ok('requestBackup'), bot.ok('requestBackup')])
  const now = drydock.ctx.clock.now().toISOString()
  await storedHold.write(drydock.ctx, { since: now, backupTime: now })
  expect(await runAt(now)).toMatchObject({ isHeld: true, isRequested: true, files: [] })
  expect((await bot.call('requestBackup')).status).toBe(409)
  await bot.ok('resumeOutbound')
  expect(await runAt(now)).toMatchObject({ isRequested: false, files: [{}] })
  await runAt('2026-03-05T12:00:00Z')
  expect(await recorded('backup.written')).toHaveLength(1)
})
