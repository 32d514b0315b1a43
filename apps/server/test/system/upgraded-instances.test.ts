// Instances that each release left in mid-work, as `scripts/instance-fixtures.mjs` wrote them there.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { brotliDecompressSync } from 'node:zlib'
import pg from 'pg'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { buildApp, openInstance } from '../../src/app.ts'
import { DEMO_PASSWORD } from '../../src/demo/index.ts'
import { protocol } from '../../src/modules/connections/area.ts'
import { dialDue } from '../../src/modules/connections/transport/index.ts'
import { readConfig } from '../../src/platform/config.ts'
import { connect } from '../../src/platform/database/connect.ts'
import { readMigrations } from '../../src/platform/database/migrate.ts'
import { VERSION } from '../../src/platform/version.ts'
import { readArchive, restoreFrom, silent, takeRestoreRecord } from '../support/backups.ts'
import { signInAsAdmin } from '../support/caller.ts'
import { openEmptyDatabase } from '../support/database.ts'
import { paragraphsOf } from '../support/documents.ts'
import { createOwnedDatabase, SERVER_URL } from '../support/postgres.ts'
import { shorthandsFor } from '../support/projects.ts'
import { INSTANCES, RELEASE_KEY } from '../support/releases.ts'
import { expectEveryValue } from '../support/upgrades.ts'

const versions = readdirSync(INSTANCES)
const scratch = mkdtempSync(join(tmpdir(), 'drydock-upgrade-'))
afterAll(() => rmSync(scratch, { recursive: true }))

const configWith = (settings = {}) =>
  readConfig({
    DATA_DIR: mkdtempSync(join(scratch, 'data-')),
    SECRET_KEY: RELEASE_KEY,
    OUTBOUND_ALLOW_HOSTS: '127.0.0.1',
    ...settings,
  })

const unpacked = (folder) => brotliDecompressSync(readFileSync(join(folder, 'database.br')))

const unpackFolder = (version, { dataDir }) =>
  execFileSync('tar', ['-x', '-o', '-C', dataDir], {
    input: unpacked(join(INSTANCES, version, 'embedded')),
  })

/** Starts on the database at the time of `backup`, and compares the two. */
async function start(config, connection, backup, { wasRestored = false } = {}) {
  const archive = await readArchive(backup)
  const clock = { now: () => new Date(archive.created) }
  const instance = await openInstance({ config, log: silent, connection, clock })
  const app = await buildApp(config, silent, () => instance.ctx)
  onTestFinished(() => app.close().then(() => instance.close()))
  if (wasRestored) await takeRestoreRecord(connection.pool, archive)
  await expectEveryValue(connection.pool, archive, { wasRestored })

  const url = await app.listen({ host: '127.0.0.1', port: 0 })
  const admin = await signInAsAdmin(url, DEMO_PASSWORD)
  const { projectId } = await instance.ctx.db.connection.findFirst()
  return { ...instance, url, admin, project: shorthandsFor(admin, projectId) }
}

async function startRestored(backup) {
  const connection = await openEmptyDatabase(silent)
  await restoreFrom(backup, connection)
  return start(configWith(), connection, backup, { wasRestored: true })
}

const NAMES = ['Check 1', 'Problem queued', 'Sent before the upgrade', 'Waiting to be sent']
const ON_BOTH_SIDES = { testers: NAMES, customer: NAMES }

/** Fills the template, runs the jobs and dials the customer. Gives the names of each side's issues. */
async function goOnWorking(testers, folder) {
  const { ctx, admin, project } = testers
  const [{ uuid: templateId }] = await admin.ok('listReportTemplates')
  const report = await admin.ok('createWordReport', {
    params: project.params,
    query: { templateId },
  })
  expect(paragraphsOf(report)).toEqual(paragraphsOf(readFileSync(join(folder, 'report.docx'))))

  expect(await ctx.db.import.count({ where: { state: 'queued' } })).toBe(1)
  await testers.jobs.drain(ctx)
  const names = (await project.names()).toSorted()

  const customer = await startRestored(join(folder, 'customer.backup'))
  expect(await customer.project.names()).toHaveLength(2)
  await ctx.db.connection.updateMany({ data: { url: customer.url, nextDial: ctx.clock.now() } })
  await dialDue(ctx, protocol)
  return { testers: names, customer: (await customer.project.names()).toSorted() }
}

test('this version has its instances', () => expect(versions).toContain(VERSION))

test('an embedded database that cannot be backed up is not migrated', async () => {
  const config = configWith({ BACKUP_DIR: join(scratch, 'not mounted') })
  unpackFolder('0.1.0', config)
  const connection = await connect(config, silent)
  onTestFinished(connection.close)
  const opening = openInstance({ config, log: silent, connection: { ...connection, close() {} } })
  await expect(opening).rejects.toThrow(/not upgraded.* does not exist/)
  expect((await connection.pool.query('SELECT FROM _prisma_migrations')).rowCount).toBe(15)
})

describe.each(versions)(
  '%s is upgraded with its queued jobs, connection and template',
  (version) => {
    const embedded = join(INSTANCES, version, 'embedded')
    const postgres = join(INSTANCES, version, 'postgres')

    test('from its embedded folder, which is backed up first', async () => {
      const config = configWith({ BACKUP_DIR: mkdtempSync(join(scratch, 'backups-')) })
      unpackFolder(version, config)
      const backup = join(embedded, 'testers.backup')
      const released = await readArchive(backup)
      const migrates = released.migrations.length < readMigrations().length
      expect(
        await goOnWorking(await start(config, await connect(config, silent), backup), embedded),
      ).toEqual(ON_BOTH_SIDES)

      const written = readdirSync(config.backupDir).map((name) => join(config.backupDir, name))
      expect(written).toHaveLength(migrates ? 1 : 0)
      for (const path of written) {
        // It is what the release itself writes, so that release can restore it.
        expect({ ...(await readArchive(path)), created: released.created, version }).toEqual(
          released,
        )
        await startRestored(path)
      }
    })

    test.runIf(SERVER_URL)('from its PostgreSQL database', async () => {
      const database = await createOwnedDatabase()
      onTestFinished(database.drop)
      const client = new pg.Client(database.url)
      await client.connect()
      // Lines that start with a backslash are for psql.
      const dump = String(unpacked(postgres)).replace(/^\\(un)?restrict .*/gm, '')
      await client.query(dump).finally(() => client.end())
      const config = configWith({ DATABASE_URL: database.url })
      const backup = join(postgres, 'testers.backup')
      expect(
        await goOnWorking(await start(config, await connect(config, silent), backup), postgres),
      ).toEqual(ON_BOTH_SIDES)
    })

    test('from its backup', async () => {
      expect(
        await goOnWorking(await startRestored(join(embedded, 'testers.backup')), embedded),
      ).toEqual(ON_BOTH_SIDES)
    })
  },
)
