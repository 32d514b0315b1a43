// Today's code against what each release left behind. `npm run release:fixtures` writes a release's.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { buildOpenApi } from '@drydock/contracts/openapi'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { buildApp, openInstance } from '../../src/app.ts'
import { DEMO_PASSWORD } from '../../src/demo/index.ts'
import { readConfig } from '../../src/platform/config.ts'
import { readMigrations } from '../../src/platform/database/migrate.ts'
import { VERSION } from '../../src/platform/version.ts'
import { breakingChanges } from '../support/api-changes.ts'
import { readArchive, restoreFrom, silent, takeRestoreRecord } from '../support/backups.ts'
import { signInAsAdmin } from '../support/caller.ts'
import { openEmptyDatabase } from '../support/database.ts'
import { download } from '../support/files.ts'
import { RELEASE_KEY, releaseFiles, RELEASES } from '../support/releases.ts'
import { expectEveryValue } from '../support/upgrades.ts'

const versions = readdirSync(RELEASES)

// 0.1.0-dev is only a backup, from before the last of 0.1.0's migrations.
const versionsWithApi = versions.filter((version) => existsSync(releaseFiles(version).openApi))

test('this version has its fixtures, with a file in its backup', async () => {
  expect(versionsWithApi).toContain(VERSION)
  const { tables } = await readArchive(releaseFiles(VERSION).backup)
  expect(tables.find(({ name }) => name === 'files').rows).not.toEqual([])
})

/** 0.1.0 had lists with no limit. The changelog announces theirs, and none may be lower than these. */
function withFirstLimits(_key, schema) {
  if (schema?.type === 'array') return { maxItems: 500, ...schema }
  return schema?.type === 'object' ? { maxProperties: 1_000, ...schema } : schema
}

test.each(versionsWithApi)('nothing is removed from the API of %s, or narrowed', (version) => {
  const description = String(gunzipSync(readFileSync(releaseFiles(version).openApi)))
  const released = JSON.parse(description, version === '0.1.0' ? withFirstLimits : undefined)
  expect(Object.keys(released.paths).length).toBeGreaterThan(100)
  expect(breakingChanges(released, buildOpenApi(VERSION))).toEqual([])
})

describe.each(versions)('the backup of %s', (version) => {
  const files = releaseFiles(version)
  let archive, connection, instance, app

  const archived = (table) => {
    const { columns, rows } = archive.tables.find(({ name }) => name === table)
    return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])))
  }

  beforeAll(async () => {
    archive = await readArchive(files.backup)
    connection = await openEmptyDatabase(silent)
    await restoreFrom(files.backup, connection)
    const config = readConfig({ SECRET_KEY: RELEASE_KEY, RATE_LIMIT: '0' })
    const clock = { now: () => new Date(archive.created) }
    instance = await openInstance({ config, log: silent, connection, clock })
    app = await buildApp(config, silent, () => instance.ctx)
    await app.listen({ host: '127.0.0.1', port: 0 })
  })

  afterAll(async () => {
    await app?.close()
    await (instance ?? connection)?.close()
  })

  test('has every value after the latest migration', async () => {
    const { rowCount } = await connection.pool.query('SELECT FROM _prisma_migrations')
    expect(rowCount).toBe(readMigrations().length)
    await takeRestoreRecord(connection.pool, archive)
    await expectEveryValue(connection.pool, archive, { wasRestored: true })
  })

  test('has its passwords, issues and files served, and takes a new issue', async () => {
    const admin = await signInAsAdmin(app.server, DEMO_PASSWORD)
    const issues = archived('issues').filter(({ draft }) => draft === 'false')
    expect(issues.length).toBeGreaterThan(20)
    const query = { limit: 1 }
    const { total } = await admin.ok('filterIssues', { query, body: {} })
    expect(total).toBe(issues.length)
    const found = await admin.ok('filterIssues', { body: { q: issues[0].name.slice(0, 30) } })
    expect(found.items.map(({ id }) => id)).toContain(issues[0].id)
    for (const { id, name } of issues)
      expect(await admin.ok('getIssue', { params: { issueID: id } })).toMatchObject({ name })

    for (const file of archived('files')) {
      const { body: content } = await download(admin, file)
      expect(createHash('sha256').update(content).digest('hex')).toBe(file.sha256)
    }
    const params = { projectID: issues[0].projectId }
    await admin.ok('createIssue', { params, body: { name: 'After the upgrade' } })
  })

  // Later releases have the records themselves, which are compared above.
  test.runIf(version.startsWith('0.1.0'))(
    'has a record for each of its accepted risks',
    async () => {
      const admin = await signInAsAdmin(app.server, DEMO_PASSWORD)
      const accepted = archived('issues').filter(({ status }) => status === 'accepted_risk')
      expect(accepted).not.toEqual([])
      expect(await instance.ctx.db.acceptance.count()).toBe(accepted.length)
      for (const { id } of accepted) {
        const { authorId, comment } = archived('issue_changes').find(
          ({ issueId, newValue }) => issueId === id && newValue === 'accepted_risk',
        )
        const params = { issueID: id }
        const records = async () => (await admin.ok('listIssueAcceptances', { params })).items
        const by = { id: authorId }
        expect(await records()).toMatchObject([
          { state: 'approved', places: null, asker: by, decider: by, reason: comment },
        ])
        await admin.ok('updateIssue', { params, body: { status: 'new_issue' } })
        expect(await records()).toMatchObject([{ state: 'ended' }])
      }
    },
  )

  test('has its queued jobs run', async () => {
    expect(archived('pgboss.job')).not.toEqual([])
    expect(await instance.jobs.drain(instance.ctx)).toBeGreaterThanOrEqual(
      archived('pgboss.job').length,
    )
    expect(await instance.ctx.db.notification.count()).toBeGreaterThan(
      archived('notifications').length,
    )
  })
})
