// Writes an instance in mid-work as this version leaves it, on each kind of database, for later
// versions to upgrade. It uses only what 0.1.0 has, so a copy of it also runs in that checkout.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { brotliCompressSync, constants } from 'node:zlib'
import { buildApp, openInstance } from '../src/app.ts'
import { DEMO_PASSWORD, seedDemo } from '../src/demo/index.ts'
import { readConfig } from '../src/platform/config.ts'
import { connect } from '../src/platform/database/connect.ts'
import { createLogger } from '../src/platform/logger.ts'
import { VERSION } from '../src/platform/version.ts'
import { signInAsAdmin } from '../test/support/caller.ts'
import { attach, PNG, say } from '../test/support/files.ts'
import { createServerDatabase, SERVER_URL } from '../test/support/postgres.ts'
import { newProject } from '../test/support/projects.ts'
import { RELEASE_KEY, RELEASES } from '../test/support/releases.ts'
import { nessusReport, sarifReport } from '../test/support/reports.ts'

if (!SERVER_URL) throw new Error('Run this after scripts/with-postgres.')

const log = createLogger('error')
const scratch = mkdtempSync(join(tmpdir(), 'drydock-fixtures-'))

const settingsOf = (name, more = {}) => ({
  DATA_DIR: join(scratch, name),
  SECRET_KEY: RELEASE_KEY,
  ADMIN_PASSWORD: DEMO_PASSWORD,
  OUTBOUND_ALLOW_HOSTS: '127.0.0.1',
  ...more,
})

async function start(settings) {
  const config = readConfig(settings)
  const instance = await openInstance({ config, log, connection: await connect(config, log) })
  const app = await buildApp(config, log, () => instance.ctx)
  config.publicUrl = await app.listen({ host: '127.0.0.1', port: 0 })
  const admin = await signInAsAdmin(config.publicUrl, DEMO_PASSWORD)
  return { ...instance, admin, stop: () => app.close().then(() => instance.close()) }
}

const isSending = async ({ ctx }) =>
  (await ctx.db.connection.findMany()).some((one) => one.lastSettled < one.lastQueued)

async function connectProjects(testers, customer) {
  const [ours, theirs] = [await newProject(testers.admin), await newProject(customer.admin)]
  const issue = await ours.write({ name: 'Sent before the upgrade', totalScore: 3 })
  await attach(testers.admin, issue, PNG, 'proof.png')
  const hosts = Array.from({ length: 60 }, (_, at) => ({ host: `192.0.2.${at + 1}`, plugin: 1 }))
  await ours.import(nessusReport(hosts), { source: 'weekly' })
  const config = await customer.admin.ok('connectProject', {
    params: theirs.params,
    body: { connection_type: 'new' },
  })
  await testers.admin.ok('connectProject', {
    params: ours.params,
    body: { connection_type: 'existing' },
    file: { content: JSON.stringify(config), name: 'config.json' },
  })
  await testers.jobs.work(testers.ctx)
  while ((await theirs.names()).length < 2 || (await isSending(testers))) await sleep(200)
  await say(customer.admin, (await theirs.issues({ q: 'Sent' }))[0], { text: 'Seen' })
  while (await isSending(customer)) await sleep(200)
  return ours.params
}

/** With no worker running, the jobs and the connection's messages stay in their queues. */
async function leaveWork({ admin }, params, folder) {
  const content = await admin.ok('downloadReportTemplate', { params: { templateID: 'built-in' } })
  const { uuid } = await admin.ok('uploadReportTemplate', { file: { content, name: 'Ours.docx' } })
  await admin.ok('createIssue', { params, body: { name: 'Waiting to be sent', totalScore: 2 } })
  const report = await admin.ok('createWordReport', { params, query: { templateId: uuid } })
  writeFileSync(join(folder, 'report.docx'), report)
  await admin.ok('importScan', {
    params,
    body: { source: 'repo', wait: false },
    file: { content: sarifReport([{ rule: 'queued' }]), name: 'queued.sarif' },
  })
}

const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url))

function backUp(settings, path) {
  const env = { PATH: process.env.PATH, ...settings }
  writeFileSync(path, execFileSync('tsx', [MAIN, 'backup', '-'], { env, stdio: 'pipe' }))
}

async function writeInstance(kind, more, dump) {
  const folder = join(RELEASES, '../instances', VERSION, kind)
  mkdirSync(folder, { recursive: true })
  const ours = settingsOf(`${kind}-testers`, more)
  const theirs = settingsOf(`${kind}-customer`)

  const [working, customer] = [await start(ours), await start(theirs)]
  await seedDemo(working.ctx)
  const params = await connectProjects(working, customer)
  await working.stop()
  await customer.stop()
  const resting = await start(ours)
  await leaveWork(resting, params, folder)
  await resting.stop()

  backUp(ours, join(folder, 'testers.backup'))
  backUp(theirs, join(folder, 'customer.backup'))
  const packing = {
    params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 },
  }
  writeFileSync(join(folder, 'database.br'), brotliCompressSync(dump(ours), packing))
  console.log(`Wrote ${folder}.`)
}

const outputOf = (program, ...args) => execFileSync(program, args, { maxBuffer: 2 ** 30 })

const server = await createServerDatabase()
try {
  await writeInstance('embedded', {}, ({ DATA_DIR }) =>
    outputOf('tar', '-c', '-C', DATA_DIR, 'database'),
  )
  await writeInstance('postgres', { DATABASE_URL: server.url }, () =>
    outputOf('pg_dump', '--no-owner', '--no-comments', '--inserts', server.url),
  )
} finally {
  await server.drop()
  rmSync(scratch, { recursive: true })
}
