// The built command moves an instance from the embedded database to PostgreSQL, or to a new folder.
import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { signInAsAdmin } from '../../apps/server/test/support/caller.ts'
import { attach, download } from '../../apps/server/test/support/files.ts'
import { createOwnedDatabase, SERVER_URL } from '../../apps/server/test/support/postgres.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { useCommand } from '../support/server.ts'

const PASSWORD = 'correct horse'
const EVIDENCE = randomBytes(300_000)
const SMTP = {
  host: 'mail.example.com',
  port: 587,
  connectionSecurity: 'STARTTLS',
  from: 'drydock@example.com',
  username: 'mailer',
  password: 'mailer password',
}

const databases = []
afterAll(() => Promise.all(databases.map(({ drop }) => drop())))
const command = useCommand()
let old, oldServer, backups, file, attachment

async function outcomeOf(running) {
  return { code: await running.exited, output: running.output }
}
const run = (args, settings) => outcomeOf(command.run(args, settings))
const saying = (code, text) => ({ code, output: expect.stringContaining(text) })

async function newHome() {
  const DATA_DIR = command.newFolder()
  if (!SERVER_URL) return { DATA_DIR }
  databases.push(await createOwnedDatabase())
  return { DATA_DIR, DATABASE_URL: databases.at(-1).url }
}

beforeAll(async () => {
  old = { DATA_DIR: command.newFolder(), ADMIN_PASSWORD: PASSWORD }
  backups = command.newFolder()
  file = join(backups, 'drydock.backup')
  oldServer = await command.start(old)
  const admin = await signInAsAdmin(oldServer.url, PASSWORD)
  attachment = await attach(admin, await (await newProject(admin)).write(), EVIDENCE, 'dump.bin')
  await admin.ok('createSmtpConfig', { body: SMTP })
})

test('a backup needs an instance, and an embedded one stopped', async () => {
  expect(await run(['backup', file])).toEqual(saying(1, 'There is no database'))
  expect(await run(['backup', file], old)).toEqual(saying(1, 'Stop the server first'))
  expect(readdirSync(backups)).toEqual([])
})

test('a backup is private, shows its progress and replaces no file', async () => {
  await oldServer.stop()
  expect(await run(['backup', file], old)).toEqual(saying(0, 'Backing up: 100%'))
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect(await run(['backup', file], old)).toEqual(saying(1, 'exists already'))
  expect(await run(['restore', '--check', file])).toEqual(saying(0, 'The backup is whole'))
})

test('with its key, the instance goes on in its new home', async () => {
  const SECRET_KEY = readFileSync(join(old.DATA_DIR, 'secret-key'), 'utf8').trim()
  const home = { ...(await newHome()), SECRET_KEY }
  expect(await run(['restore', file], home)).toEqual(saying(0, 'Restoring: 100%'))

  const server = await command.start(home)
  const admin = await signInAsAdmin(server.url, PASSWORD)
  expect(EVIDENCE.equals((await download(admin, attachment)).body)).toBe(true)
  expect(await admin.ok('listAuditRecords', { query: { type: 'backup' } })).toMatchObject([
    { type: 'backup.restored' },
  ])
  expect(await run(['restore', file], home)).toEqual(saying(1, 'in use'))
  await server.stop()
})

test('without it, a backup that is piped across loses only the credentials', async () => {
  const backup = command.run(['backup', '-'], old)
  const restore = command.run(['restore', '-', '--discard-credentials'], await newHome())
  backup.child.stdout.pipe(restore.child.stdin)
  expect(await outcomeOf(restore)).toEqual(saying(0, 'Enter these again: the SMTP password'))
  expect(await backup.exited).toBe(0)
})
