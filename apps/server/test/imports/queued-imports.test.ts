import { beforeAll, beforeEach, expect, test } from 'vitest'
import { failStrandedImports, runQueuedImports } from '../../src/modules/imports/core/index.ts'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'
import { sarifReport } from '../support/reports.ts'

const drydock = useDrydock()
let bot, project

beforeAll(async () => {
  bot = await drydock.bot()
})

beforeEach(async () => {
  project = await newProject(bot)
})

const REPORT = sarifReport([{ rule: 'a' }, { rule: 'b', level: 'note' }])

async function queue(content, body = {}, caller = bot) {
  const input = { params: project.params, body: { ...body, wait: false }, file: { content } }
  const response = await caller.call('importScan', input)
  expect([response.status, response.body.state]).toEqual([202, 'queued'])
  return response.body.id
}

const poll = (importID) => bot.ok('getImport', { params: { ...project.params, importID } })

test('wait=false answers at once, and the same id later has the result', async () => {
  // Padded, so that the file is stored in several parts.
  const id = await queue(' '.repeat(2 ** 20 - 100) + REPORT, { source: 'repo', minScore: 'high' })
  expect([(await poll(id)).state, await project.issues()]).toEqual(['queued', []])

  await drydock.drainJobs()
  const done = await poll(id)
  expect(done).toMatchObject({
    id,
    state: 'done',
    source: 'repo',
    created: 1,
    skipped: 1,
    author: { id: bot.id },
  })
  expect(await project.history((await project.issues())[0])).toMatchObject([{ import: { id } }])
  expect(await drydock.ctx.db.importChunk.count()).toBe(0)

  for (const job of runQueuedImports) await job.run(drydock.ctx, { details: { importId: id } })
  expect(await bot.ok('listImports', { params: project.params })).toEqual([done])
})

test('a bad file fails with its reason, and leaves nothing behind', async () => {
  const id = await queue(REPORT.slice(0, -20))
  await drydock.drainJobs()
  expect(await poll(id)).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('cut short'),
  })
  expect([await project.issues(), await drydock.ctx.db.importChunk.count()]).toEqual([[], 0])
})

test('a sender who has lost the right to import meanwhile imports nothing', async () => {
  const sender = await drydock.bot()
  project = await newProject(bot, [[sender, 'EDITOR']])
  const id = await queue(REPORT, {}, sender)
  await drydock.ctx.db.member.updateMany({
    where: { userId: sender.id },
    data: { level: 'READONLY' },
  })
  await drydock.drainJobs()
  expect([(await poll(id)).state, await project.issues()]).toEqual(['failed', []])
})

test('an import whose job is gone says so, and one that has its job goes on waiting', async () => {
  const [stranded, waiting] = [await queue(REPORT), await queue(REPORT)]
  await drydock.ctx.sql
    .execute`DELETE FROM pgboss.job WHERE data#>>'{details,importId}' = ${stranded}`
  await failStrandedImports.run(drydock.ctx)
  expect([await poll(stranded), await poll(waiting)]).toMatchObject([
    { state: 'failed', error: expect.stringContaining('Send the file again') },
    { state: 'queued' },
  ])
})

test("a small file passes another project's large one, but not its own project's", async () => {
  const large = REPORT + ' '.repeat(300_000)
  const ahead = await queue(large)
  const behind = await queue(sarifReport([{ rule: 'a' }]))
  const busy = project
  project = await newProject(bot)
  const small = await queue(REPORT)
  const jobs = await drydock.ctx.sql.query`
    SELECT name, data#>>'{details,importId}' AS id FROM pgboss.job WHERE state = 'created' AND name LIKE 'run-%import'`
  expect(Object.fromEntries(jobs.map(({ id, name }) => [id, name]))).toMatchObject({
    [ahead]: 'run-import',
    [behind]: 'run-import',
    [small]: 'run-small-import',
  })

  project = busy
  await runQueuedImports[0].run(drydock.ctx, { details: { importId: behind } })
  expect([(await poll(ahead)).created, (await poll(behind)).unchanged]).toEqual([2, 1])
  await drydock.drainJobs()
})
