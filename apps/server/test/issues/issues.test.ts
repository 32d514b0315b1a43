import { beforeAll, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner, project

beforeAll(async () => {
  owner = await drydock.user()
  project = await newProject(owner)
})

const tryChange = (issue, body) =>
  owner.call('updateIssue', { params: { issueID: issue.id }, body })
const VECTOR = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H'

test('an issue comes back as it was written, with the lists that its assets give', async () => {
  const name = `<img src=x> '); DROP TABLE issues; -- "Привет" \\ 🔒`
  const assets = [
    {
      hostname: 'shop.example.com',
      ip: '192.0.2.1',
      port: 443,
      protocol: 'https',
      path: '/cart',
      optional: 'id',
    },
    { hostname: 'shop.example.com', port: 80 },
  ]
  const issue = await project.write({
    name,
    assets,
    tags: ['{a}', 'NULL', '{a}'],
    data: { description: '**Bold**', cwe: [79], cve: ['cve-2024-12345'] },
  })

  expect(await project.read(issue)).toMatchObject({
    name,
    assets,
    status: 'new_issue',
    tags: ['{a}', 'NULL'],
    author: { id: owner.id },
    source: null,
    data: { description: '**Bold**', cwe: ['CWE-79'], cve: ['CVE-2024-12345'] },
    hostnames: ['shop.example.com'],
    ips: ['192.0.2.1'],
    ports: [443, 80],
    protocols: ['https'],
    paths: ['/cart'],
    optionals: ['id'],
  })
  expect((await project.issues())[0]).not.toHaveProperty('data')
})

test("a deleted issue's number is not used again", async () => {
  const admin = await drydock.user({ role: 'admin' })
  const own = await newProject(admin)
  const remove = ({ id }) => admin.ok('deleteIssue', { params: { issueID: id } })
  const [first, second] = [await own.write(), await own.write()]
  await remove(first)
  await remove(second)
  const third = await own.write()
  await remove(third)
  expect([third.number, (await own.write()).number]).toEqual([3, 4])
})

test('issues written at the same moment get consecutive numbers', async () => {
  const fresh = await newProject(owner)
  const issues = await Promise.all(Array.from({ length: 8 }, () => fresh.write()))
  expect(issues.map(({ number }) => number).toSorted((a, b) => a - b)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8,
  ])
})

test.each([
  [
    { totalScore: 'low', cvssVector: VECTOR },
    { totalScore: 1, cvssScore: 9.8 },
  ],
  [
    { cvssVector: VECTOR, criticalityScore: 1, probabilityScore: 1 },
    { totalScore: 4, cvssScore: 9.8 },
  ],
  [{ criticalityScore: 'high', probabilityScore: 2 }, { totalScore: 3 }],
  [{}, { totalScore: null, sla: null, slaState: 'no_sla' }],
])('%o is scored %o', async (scores, expected) => {
  expect(await project.write(scores)).toMatchObject(expected)
})

test('removing the given score, then the vector, falls back step by step', async () => {
  const issue = await project.write({ totalScore: 1, cvssVector: VECTOR })
  expect((await project.change(issue, { totalScore: null })).totalScore).toBe(4)
  expect(await project.change(issue, { cvssVector: null })).toMatchObject({
    totalScore: null,
    cvssScore: null,
  })
})

test.each([
  [{ totalScore: 'severe' }, /Invalid score: severe/],
  [{ cvssVector: 'CVSS:3.1/AV:N/AC:L' }, /it lacks PR, UI, S, C, I, A/],
  [{ status: 'done' }, /no status "done". It has: new_issue, retest_required/],
  [{ discoveredAt: '2026-03-02' }, /cannot be in the future/],
])('%o is refused, and the rest of the change with it', async (body, detail) => {
  const issue = await project.write()
  const response = await tryChange(issue, { name: 'Changed', ...body })
  expect([response.status, response.body.detail]).toEqual([400, expect.stringMatching(detail)])
  expect(await project.read(issue)).toEqual(issue)
})

test('a change of one section keeps the others', async () => {
  const issue = await project.write({
    data: { description: 'One', impact: 'Two', recommendation: 'Three' },
  })
  const changed = await project.change(issue, { data: { impact: 'Second', recommendation: '' } })
  expect(changed.data).toEqual({ description: 'One', impact: 'Second' })
})

test('history holds each status with its comment, and changes of score and deadline', async () => {
  const issue = await project.write({ totalScore: 3 })
  await project.change(issue, { status: 'retest_required' })
  await project.change(issue, { status: 'fix_unconfirmed', comment: 'Still there', totalScore: 4 })
  await project.change(issue, { status: 'fix_unconfirmed', comment: 'And again' })
  expect(await project.change(issue, { status: 'fix_confirmed' })).toMatchObject({
    isCompleted: true,
    resolution: 'fixed',
  })

  const history = await project.history(issue)
  expect(
    history.map(({ field, oldValue, newValue, comment }) => [field, oldValue, newValue, comment]),
  ).toEqual([
    ['created', null, 'new_issue', null],
    ['status', 'new_issue', 'retest_required', null],
    ['status', 'retest_required', 'fix_unconfirmed', 'Still there'],
    ['totalScore', '3', '4', null],
    ['sla', '2026-03-30', '2026-03-07', null],
    ['status', 'fix_unconfirmed', 'fix_unconfirmed', 'And again'],
    ['status', 'fix_unconfirmed', 'fix_confirmed', null],
  ])
  expect(history[1]).toMatchObject({ author: { id: owner.id }, source: 'local' })
  expect(await owner.ok('listStatusChanges', { params: { issueID: issue.id } })).toEqual(
    history.filter(({ field }) => field === 'status'),
  )
})

test('a change that changes nothing leaves no trace', async () => {
  const issue = await project.write({ totalScore: 2, assets: [{ ip: '192.0.2.1' }] })
  const auditRecords = await drydock.ctx.db.auditRecord.count()
  expect(
    await project.change(issue, {
      name: issue.name,
      status: 'new_issue',
      totalScore: 2,
      assets: issue.assets,
    }),
  ).toEqual(issue)
  expect(await drydock.ctx.db.auditRecord.count()).toBe(auditRecords)
})

test('of two changes from one version, one wins and the other gets 409', async () => {
  const issue = await project.write()
  const responses = await Promise.all(
    ['First', 'Second'].map((name) => tryChange(issue, { name, version: issue.version })),
  )
  expect(responses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409])
  expect((await project.read(issue)).name).toBe(responses.find(({ ok }) => ok).body.name)
})

test('changes of different fields at the same moment all stay', async () => {
  const issue = await project.write()
  const changes = [
    { name: 'Renamed' },
    { totalScore: 4 },
    { data: { impact: 'A' } },
    { data: { description: 'B' } },
  ]
  await Promise.all(changes.map((body) => project.change(issue, body)))
  expect(await project.read(issue)).toMatchObject({
    name: 'Renamed',
    totalScore: 4,
    data: { impact: 'A', description: 'B' },
    version: 5,
  })
})

test('publishing is one-way', async () => {
  const issue = await project.write({ draft: true })
  expect((await project.change(issue, { draft: false })).draft).toBe(false)
  expect((await tryChange(issue, { draft: true })).status).toBe(409)
})
