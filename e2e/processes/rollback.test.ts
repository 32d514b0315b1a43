// The manual's steps for an upgrade and its rollback. The newer version is this build with one more migration.
import { randomBytes } from 'node:crypto'
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { attach, download } from '../../apps/server/test/support/files.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { DATABASES, faultSettings } from '../support/fault-settings.ts'
import { useCommand } from '../support/server.ts'
import { signIn } from '../support/workload.ts'

const COPIED = ['package.json', 'prisma/migrations', 'apps/server/dist']
const LINKED = ['languages', 'apps/server/node_modules', 'apps/web/dist']
const EVIDENCE = randomBytes(300_000)

let newerRoot
const older = useCommand()
const newer = useCommand(() => [process.execPath, join(newerRoot, 'apps/server/dist/main.js')])

beforeAll(() => {
  newerRoot = newer.newFolder()
  for (const path of COPIED) cpSync(path, join(newerRoot, path), { recursive: true })
  for (const path of LINKED) {
    mkdirSync(dirname(join(newerRoot, path)), { recursive: true })
    symlinkSync(resolve(path), join(newerRoot, path))
  }
  const migration = join(newerRoot, 'prisma/migrations/99990101000000_next')
  mkdirSync(migration)
  writeFileSync(join(migration, 'migration.sql'), 'UPDATE issues SET name = upper(name)')
})

async function expectExit(running, code, text) {
  expect([await running.exited, running.output]).toEqual([code, expect.stringContaining(text)])
}

test.for(DATABASES)('an upgrade of $name is rolled back', async ({ create }) => {
  const upgraded = faultSettings(older, await create())
  let server = await older.start(upgraded)
  let headers = await signIn(server.url)
  const admin = { ok: (name, input) => createCaller(server.url, headers).ok(name, input) }
  const project = await newProject(admin)
  const issue = await project.write({ name: 'Before', totalScore: 3 })
  const attachment = await attach(admin, issue, EVIDENCE, 'dump.bin')
  const issueBefore = await project.read(issue)
  await server.stop()
  const byHand = upgraded.DATABASE_URL && join(older.newFolder(), 'before.backup')
  if (byHand) await expectExit(older.run(['backup', byHand], upgraded), 0, 'Wrote')

  server = await newer.start(upgraded)
  const backup = byHand ?? /Backed up the database to (.+\.backup)/.exec(server.output)[1]
  await project.write({ name: 'After' })
  expect((await project.names()).toSorted()).toEqual(['After', 'BEFORE'])
  await server.stop()
  await expectExit(older.run(['serve'], upgraded), 1, 'newer version')

  const restored = faultSettings(older, await create())
  await expectExit(older.run(['restore', backup], restored), 0, 'Restored')
  server = await older.start(restored)
  expect((await createCaller(server.url, headers).call('listProjects')).status).toBe(401)
  headers = await signIn(server.url)
  expect(await project.names()).toEqual(['Before'])
  expect(await project.read(issue)).toEqual(issueBefore)
  const { body } = await download(createCaller(server.url, headers), attachment)
  expect(EVIDENCE.equals(body)).toBe(true)
  await server.stop()
})
