import { beforeAll, beforeEach, expect, test } from 'vitest'
import { useDrydock } from './support/drydock.ts'
import { newProject } from './support/projects.ts'
import { nessusReport, sarifReport } from './support/reports.ts'

const drydock = useDrydock()
let bot, project

beforeAll(async () => {
  bot = await drydock.bot()
})

beforeEach(async () => {
  project = await newProject(bot)
})

const WHOLE_TRUTH = { source: 'repo', closeMissing: true }
const rules = (...names) => sarifReport(names.map((rule) => ({ rule })))
const hosts = (...addresses) => nessusReport(addresses.map((host) => ({ host, plugin: 1 })))
const statuses = async () => (await project.issues({ sort: 'number' })).map(({ status }) => status)

test('a later scan adds what is new, and keeps ids and deadlines', async () => {
  await project.import(rules('a', 'b'))
  const before = await project.issues()
  drydock.setTime('2026-03-10T12:00:00Z')
  expect(await project.import(rules('a', 'b', 'c'))).toMatchObject({
    created: 1,
    unchanged: 2,
    updated: 0,
  })
  expect((await project.issues()).slice(0, 2)).toMatchObject(
    before.map(({ id, sla, version }) => ({ id, sla, version })),
  )
  expect(await project.read(before[0])).toMatchObject({
    firstSeen: '2026-03-01T12:00:00.000Z',
    lastSeen: '2026-03-10T12:00:00.000Z',
  })
})

test('a finding whose line moved is the same issue', async () => {
  await project.import(sarifReport([{ rule: 'a', line: 10 }]))
  expect(await project.import(sarifReport([{ rule: 'a', line: 25 }]))).toMatchObject({
    created: 0,
    updated: 1,
  })
  expect(await project.issues()).toMatchObject([{ firstAsset: 'src/app.js:25', assetCount: 1 }])
})

test('what is still there after a claimed fix is reopened, and a dismissal stands', async () => {
  await project.import(rules('a', 'b', 'c'))
  const [a, b, c] = await project.issues()
  await project.change(a, { status: 'fix_confirmed' })
  await project.change(b, { status: 'retest_required' })
  await project.change(c, { status: 'false_positive' })
  expect(await project.import(rules('c', 'b', 'a'))).toMatchObject({
    reopened: 2,
    unchanged: 1,
    findings: 3,
  })
  expect(await statuses()).toEqual(['fix_unconfirmed', 'fix_unconfirmed', 'false_positive'])
})

test("a person's edits survive, while the rest follows the scanner", async () => {
  await project.import(
    nessusReport([
      { host: '192.0.2.1', plugin: 1 },
      { host: '192.0.2.2', plugin: 1 },
    ]),
  )
  const issue = await project.read((await project.issues())[0])
  await project.change(issue, {
    name: 'Mine',
    totalScore: 0,
    data: { description: 'My words' },
    assets: [issue.assets[0]],
  })
  await project.import(
    nessusReport(
      ['192.0.2.1', '192.0.2.2', '192.0.2.3'].map((host) => ({ host, plugin: 1, severity: 4 })),
    ),
  )
  expect(await project.read(issue)).toMatchObject({
    name: 'Mine',
    totalScore: 0,
    data: { description: 'My words' },
    ips: ['192.0.2.1', '192.0.2.3'],
  })
})

test('a scan of other hosts adds them; only closeMissing removes any', async () => {
  await project.import(hosts('192.0.2.1'), { source: 'repo' })
  await project.import(hosts('198.51.100.1'), { source: 'repo' })
  expect(await project.issues()).toMatchObject([{ ips: ['192.0.2.1', '198.51.100.1'] }])
  await project.import(hosts('198.51.100.1'), WHOLE_TRUTH)
  expect(await project.issues()).toMatchObject([{ ips: ['198.51.100.1'], status: 'new_issue' }])
})

test('a new host under an accepted risk opens a new issue, once', async () => {
  await project.import(hosts('192.0.2.1'))
  await project.change((await project.issues())[0], { status: 'accepted_risk' })
  expect(await project.import(hosts('192.0.2.1', '192.0.2.2'))).toMatchObject({
    findings: 1,
    created: 1,
  })
  expect(await project.import(hosts('192.0.2.3', '192.0.2.2', '192.0.2.1'))).toMatchObject({
    findings: 1,
    updated: 1,
  })
  expect(await project.issues()).toMatchObject([
    { status: 'accepted_risk', ips: ['192.0.2.1'] },
    { status: 'new_issue', ips: ['192.0.2.2', '192.0.2.3'] },
  ])
})

test('closeMissing closes only what its own source no longer has', async () => {
  await project.import(rules('gone', 'minor', 'suppressed'), WHOLE_TRUTH)
  await project.import(rules('gone'), { source: 'other' })
  await project.write()
  const next = sarifReport([
    { rule: 'minor', level: 'note' },
    { rule: 'suppressed', suppressions: [{ kind: 'inSource' }] },
  ])
  expect(await project.import(next, { ...WHOLE_TRUTH, minScore: 2 })).toMatchObject({
    closed: 1,
    skipped: 2,
  })
  expect(await statuses()).toEqual([
    'fix_confirmed',
    'new_issue',
    'new_issue',
    'new_issue',
    'new_issue',
  ])
})

test('a scan that failed closes nothing, and says so', async () => {
  await project.import(rules('a'), WHOLE_TRUTH)
  const failed = sarifReport([], { invocations: [{ executionSuccessful: false }] })
  expect(await project.import(failed, WHOLE_TRUTH)).toMatchObject({
    closed: 0,
    warnings: [expect.stringContaining('scan failed')],
  })
  expect(await statuses()).toEqual(['new_issue'])
})
