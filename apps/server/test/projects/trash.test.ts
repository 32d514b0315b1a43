import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { discardJiraCredentials } from '../../src/modules/jira/core/setup/credentials.ts'
import { readCascade } from '../../src/platform/trash/cascade.ts'
import { useTwoInstances } from '../support/connected.ts'
import { START } from '../support/drydock.ts'
import { attach, PNG, say, sayWithFile } from '../support/files.ts'
import { addIntegration, addJira } from '../support/jira/connect.ts'
import { grant, newProject } from '../support/projects.ts'
import { nessusReport } from '../support/reports.ts'

const two = useTwoInstances()
const drydock = two.testers
let admin

beforeAll(async () => {
  admin = await drydock.bot('admin')
})

const CLOSING = { source: 'weekly', closeMissing: true }

const onDay = (day) => drydock.setTime(Date.parse(START) + day * 86_400_000)
const remove = ({ id }) => admin.ok('deleteIssue', { params: { issueID: id } })
const restore = ({ params }, ...issues) =>
  admin.ok('restoreFromProjectTrash', { params, body: { issues: issues.map(({ id }) => id) } })
const restoreProject = ({ id }) => admin.call('restoreFromTrash', { body: { projects: [id] } })
const trashOf = async ({ params }) => (await admin.ok('listProjectTrash', { params })).items

/** Every row that a project can hold, as text. A restored issue is indexed afresh, and its number may have been noted. */
async function storedRows() {
  const rows = {}
  for (const { name } of [
    ...(await readCascade(drydock.ctx, 'projects')),
    { name: 'finding_templates' },
  ]) {
    const numbering = name.includes('projects') ? `'lastIssueNumber', highest_issue_number(id)` : ''
    const row = `to_jsonb(t) - 'isIndexed' || jsonb_build_object(${numbering})`
    const query = `SELECT md5((${row})::text) FROM ${name} t ORDER BY 1`
    rows[name] = await drydock.ctx.sql.queryText(query, [])
  }
  return rows
}

const figuresSeenBy = (caller, { params }) =>
  Promise.all(
    [
      ['listProjects'],
      ['getTrends'],
      ['getProjectTrends', { params }],
      ['listHosts', { params }],
      ['listChecklists', { params }],
      ['filterProjectIssues', { params, body: {} }],
      ['filterIssues', { body: { q: 'check' } }],
      ...['status', 'totalScore', 'slaState'].map((field) => [
        'listProjectFilterValues',
        { params, query: { field }, body: {} },
      ]),
    ].map(([name, input]) => caller.ok(name, input)),
  )

const someOf = (...values) => fc.constantFrom(...values)
const state = fc.record({
  status: someOf('new_issue', 'fix_confirmed', 'accepted_risk'),
  totalScore: someOf(null, 1, 4),
})
const finding = fc.record({ host: someOf('192.0.2.1', '192.0.2.2'), plugin: someOf(1, 2, 3) })
const story = fc.record({
  written: fc.array(fc.tuple(state, state, fc.boolean()), { minLength: 1, maxLength: 3 }),
  scans: fc.array(fc.array(finding, { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 2,
  }),
  picks: fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
  order: fc.shuffledSubarray(['issues', 'checklist', 'template'], { minLength: 1 }),
  takesProject: fc.boolean(),
})

async function play({ written, scans }, assignee) {
  onDay(0)
  const project = await newProject(admin, [[assignee, 'LIMITED']])
  const issues = []
  for (const [first, later, draft] of written) {
    onDay(issues.length * 2)
    const issue = await project.write({
      ...first,
      draft,
      name: 'Check "it"',
      tags: ['{a b}', '\\', 'NULL'],
      cvssScore: 5.1,
    })
    onDay(issues.push(issue) * 2 - 1)
    await project.change(issue, later)
    await grant(drydock, issue, assignee, 'EDIT')
    await attach(admin, issue, PNG)
    await say(admin, issue, {
      text: 'Reply',
      parentID: (await say(admin, issue, { text: 'First' })).id,
    })
    await sayWithFile(admin, issue, { text: 'File' })
  }
  for (const [day, scan] of scans.entries()) {
    onDay(10 + day)
    await project.import(nessusReport(scan), CLOSING)
  }
  const { params } = project
  await admin.ok('getProjectDashboard', { params })
  const checklist = await admin.ok('createChecklist', {
    params,
    body: { name: 'List', markdown: '# P\n- [x] a\n- b' },
  })
  const template = await admin.ok('createFindingTemplate', { body: { name: 'Template' } })
  return { project, checklist, template, issues: [...issues, ...(await project.issues())] }
}

/** Each deletes something, and gives the call that restores it. */
const deletionsIn = ({ project: { id, params }, checklist, template, issues }, picks) => ({
  async issues() {
    const body = { issues: picks.map((pick) => issues[pick % issues.length].id) }
    const { deletionID } = await admin.ok('deleteIssues', { body })
    return ['restoreFromTrash', { body: { deletionID } }]
  },
  async checklist() {
    await admin.ok('deleteChecklist', { params: { ...params, checklistID: checklist.id } })
    return ['restoreFromProjectTrash', { params, body: { checklists: [checklist.id] } }]
  },
  async template() {
    await admin.ok('deleteFindingTemplate', { params: { templateID: template.id } })
    return ['restoreFromTrash', { body: { templates: [template.id] } }]
  },
  async project() {
    await admin.ok('deleteProject', { params })
    return ['restoreFromTrash', { body: { projects: [id] } }]
  },
})

test('any deletions followed by their restores leave every row, list, count and trend as before', async () => {
  const assignee = await drydock.bot()
  const tried = new Set()
  await fc.assert(
    fc.asyncProperty(story, async ({ picks, order, takesProject, ...told }) => {
      const world = await play(told, assignee)
      const everything = async () => [
        await figuresSeenBy(admin, world.project),
        await figuresSeenBy(assignee, world.project),
        await storedRows(),
      ]
      const before = await everything()
      const restores = []
      for (const kind of takesProject ? [...order, 'project'] : order) {
        restores.unshift(await deletionsIn(world, picks)[kind]())
        tried.add(kind)
      }
      expect(await storedRows()).not.toEqual(before[2])
      for (const call of restores) expect((await admin.ok(...call)).warnings).toEqual([])
      expect(await everything()).toEqual(before)
    }),
    { numRuns: 6, seed: 20, endOnFailure: true },
  )
  expect(tried.size).toBe(4)
  expect(await drydock.ctx.db.trashRow.count()).toBe(0)
})

test('two restores at once bring an issue back once, even if it lacks a column that is new', async () => {
  const project = await newProject(admin)
  const issue = await project.write({ totalScore: 4 })
  await remove(issue)
  await drydock.ctx.sql.execute`UPDATE trash_rows SET content = content - 'fixedCount'`
  const input = { params: project.params, body: { issues: [issue.id] } }
  const replies = await Promise.all([1, 2].map(() => admin.call('restoreFromProjectTrash', input)))
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 404])
  expect(await project.read(issue)).toEqual(issue)
  expect((await admin.ok('getProject', { params: project.params })).openIssues.critical).toBe(1)
})

test('an issue comes back open if its status went or changed, and without rights that were taken away', async () => {
  const [leaver, lowered] = [await drydock.user(), await drydock.user()]
  const project = await newProject(admin, [
    [leaver, 'LIMITED'],
    [lowered, 'LIMITED'],
  ])
  const { params } = project
  const issues = []
  for (const status of ['accepted_risk', 'false_positive'])
    issues.push(await project.write({ status, totalScore: 4 }))
  for (const user of [leaver, lowered]) await grant(drydock, issues[0], user, 'EDIT')
  for (const issue of issues) await remove(issue)
  await admin.ok('deleteStatus', { params: { ...params, statusName: 'accepted_risk' } })
  await admin.ok('updateStatus', {
    params: { ...params, statusName: 'false_positive' },
    body: { resolution: 'fixed' },
  })
  await admin.ok('removeMember', { params: { ...params, userID: leaver.id } })
  await admin.ok('updateMember', { params, body: { userID: lowered.id, level: 'READONLY' } })
  const statuses = await admin.ok('listProjectStatuses', { params })

  expect((await restore(project, ...issues)).warnings).toEqual([
    expect.stringMatching(/^2 issues are open again/),
    expect.stringMatching(/^1 assignment did not come back/),
  ])
  expect(await project.issues()).toMatchObject([{ status: 'new_issue' }, { status: 'new_issue' }])
  expect((await admin.ok('getProject', { params })).openIssues.critical).toBe(2)
  expect(await admin.ok('listProjectStatuses', { params })).toEqual(statuses)
  expect(await drydock.ctx.db.grant.findMany({ where: { projectId: project.id } })).toMatchObject([
    { userId: lowered.id, level: 'READ' },
  ])
})

test('a finding that a scan reported again meanwhile is named, and its fix closes both issues', async () => {
  const project = await newProject(admin)
  const scan = (item) => project.import(nessusReport([{ host: '192.0.2.1', ...item }]), CLOSING)
  await scan({ plugin: 1 })
  const [issue] = await project.issues()
  await remove(issue)
  await scan({ plugin: 1, output: 'again' })
  expect((await restore(project, issue)).warnings).toEqual([expect.stringContaining('#1 = #2')])
  await scan({ plugin: 1, output: 'still' })
  expect(await project.issues()).toMatchObject([{ status: 'new_issue' }, { status: 'new_issue' }])
  await scan({})
  expect(await project.issues()).toMatchObject([
    { status: 'fix_confirmed' },
    { status: 'fix_confirmed' },
  ])
})

test("a project comes back within the licence's limit, and says what went meanwhile", async () => {
  const owner = await drydock.user()
  const project = await newProject(owner)
  const group = await owner.ok('createProjectGroup', {
    body: { name: 'Group', projectsBatch: [project.id] },
  })
  await owner.ok('deleteProject', { params: project.params })
  await owner.ok('deleteProjectGroup', { params: { projectGroupID: group.id } })
  await admin.ok('deleteUser', { params: { userID: owner.id } })
  for (let count = 0; count < 3; count++) await newProject(admin)
  await drydock.usePlan('community')
  expect((await restoreProject(project)).status).toBe(461)
  await drydock.usePlan('enterprise')
  expect((await restoreProject(project)).body.warnings).toEqual([
    expect.stringMatching(/^1 member was deleted/),
    'You are its owner now.',
    expect.stringMatching(/^Its group was deleted/),
  ])
  expect(await drydock.ctx.db.member.findMany({ where: { projectId: project.id } })).toMatchObject([
    { userId: admin.id, level: 'OWNER' },
  ])
})

test('links to Jira come back, without credentials that were discarded, and outlive their server', async () => {
  const project = await newProject(admin)
  const { params } = project
  const { id } = await addIntegration(admin, project, await addJira(drydock, admin, 'CLOUD'))
  const issue = await project.write()
  await admin.ok('exportToJira', { params: { integrationID: id }, body: { issues: [issue.id] } })
  const { db } = drydock.ctx
  await admin.ok('deleteProject', { params })
  await discardJiraCredentials(drydock.ctx)
  await restoreProject(project)
  expect(
    await db.jiraIntegration.findUnique({ where: { id }, include: { records: true } }),
  ).toMatchObject({
    sealedToken: null,
    records: [{ issueId: issue.id }],
  })

  await admin.ok('deleteProject', { params })
  await db.jiraServer.deleteMany()
  expect((await restoreProject(project)).body.warnings).toEqual([
    expect.stringContaining('Jira server'),
  ])
  expect((await project.read(issue)).exportRecords).toHaveLength(1)
})

test('a connection takes up what it never had, and a restore says what it has let go', async () => {
  const sides = await two.sides()
  const { testers, customer } = sides
  const [shared, late] = [
    await testers.write({ name: 'Shared' }),
    await testers.write({ name: 'Late' }),
  ]
  await remove(late)
  await two.connect(sides)
  await remove(shared)
  expect((await restore(testers, shared, late)).warnings).toEqual([
    expect.stringMatching(/^1 issue is no longer synced/),
  ])
  await two.sync()
  expect((await customer.names()).toSorted()).toEqual(['Late', 'Shared'])

  await testers.ok('deleteProject')
  expect((await restoreProject(testers)).body.warnings).toEqual([
    expect.stringMatching(/^Its connection ended/),
  ])
  await customer.ok('disconnectProject')
  await two.connect(sides)
  expect((await customer.find('Shared')).sharing).toMatchObject({ readOnly: true })
  expect(await customer.names()).toHaveLength(2)
})

test('people delete for good at once, bots cannot, and the rest goes after 30 days', async () => {
  const owner = await drydock.user()
  const [project, doomed] = [await newProject(owner), await newProject(owner)]
  const [first, second, inner] = [
    await project.write(),
    await project.write(),
    await doomed.write(),
  ]
  for (const issue of [first, second, inner]) await remove(issue)
  await owner.ok('deleteProject', { params: doomed.params })
  const kept = (...things) =>
    drydock.ctx.db.trashRow.count({ where: { entryId: { in: things.map(({ id }) => id) } } })

  for (const call of [
    ['deleteFromProjectTrash', { params: project.params, body: { issues: [first.id] } }],
    ['deleteFromTrash', { body: { projects: [doomed.id] } }],
  ]) {
    expect((await admin.call(...call)).status).toBe(403)
    expect(await owner.ok(...call)).toEqual({ deleted: 1 })
  }
  expect(await kept(first, doomed, inner)).toBe(0)

  async function runJobOn(day) {
    onDay(day)
    await drydock.ctx.jobs.runSoon('empty-trash')
    await drydock.drainJobs()
  }
  await runJobOn(29.9)
  expect(await trashOf(project)).toMatchObject([
    { id: second.id, number: 2, expires: '2026-03-31T12:00:00.000Z' },
  ])
  await runJobOn(30)
  expect([await trashOf(project), await kept(second)]).toEqual([[], 0])
})
