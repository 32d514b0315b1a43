import { GROUP_FIELDS } from '@drydock/contracts'
import { beforeAll, expect, test } from 'vitest'
import { createIssues, issueSet } from '../../src/modules/issues/core/index.ts'
import { useDrydock } from '../support/drydock.ts'
import { attach, download, sayWithFile } from '../support/files.ts'
import { grant, newProject } from '../support/projects.ts'
import { createCallers, createWorld, MARKER } from './world.ts'

const drydock = useDrydock()
let callers, world

beforeAll(async () => {
  callers = await createCallers(drydock)
  world = await createWorld(drydock, callers)
})

test.each([
  ['limited', 0, 0],
  ['watcher', 1, 0],
  ['assignee', 1, 0],
  ['reader', 2, 0],
  ['demoted', 2, 1],
  ['editor', 2, 1],
  ['admin', 2, 1],
])('%s counts %i issues and %i drafts everywhere', async (name, issues, drafts) => {
  const caller = callers[name]
  const { project } = world
  const { openIssues } = await caller.ok('getProject', { params: project.params })
  const byStatus = await caller.ok('listProjectFilterValues', {
    params: project.params,
    query: { field: 'status' },
    body: {},
  })

  expect((await project.page({}, caller)).total).toBe(issues)
  expect((await project.page({ draft: true }, caller)).total).toBe(drafts)
  expect(openIssues.medium + openIssues.unscored).toBe(issues)
  expect(byStatus[0]?.count ?? 0).toBe(issues)
})

test('an outsider does not see the project in their list', async () => {
  expect(await callers.outsider.ok('listProjects')).toEqual([])
})

test('a hidden issue answers as a missing one does', async () => {
  const hidden = await callers.assignee.call('getIssue', {
    params: { issueID: world.unassigned.id },
  })
  const missing = await callers.assignee.call('getIssue', {
    params: { issueID: crypto.randomUUID() },
  })
  expect([hidden.status, hidden.body.detail]).toEqual([404, missing.body.detail])
})

test('issues cannot be read without an actor', async () => {
  await expect(issueSet({ ...drydock.ctx, actor: { kind: 'anonymous' } }, {})).rejects.toThrow(
    'without an actor',
  )
})

test('with restrictVerdicts an assignee asks for a retest, but neither completes nor postpones', async () => {
  const { owner, assignee } = callers
  const project = await newProject(owner, [[assignee, 'LIMITED']], { restrictVerdicts: true })
  const issue = await project.write({ totalScore: 3 })
  await grant(drydock, issue, assignee, 'EDIT')
  const statusOf = async (body) =>
    (await assignee.call('updateIssue', { params: { issueID: issue.id }, body })).status

  expect(await statusOf({ status: 'retest_required' })).toBe(200)
  expect(await statusOf({ status: 'fix_confirmed' })).toBe(403)
  expect(await statusOf({ status: 'accepted_risk' })).toBe(403)
  expect(await statusOf({ sla: '2027-01-01' })).toBe(403)
  expect(await statusOf({ slaRecalculate: true })).toBe(403)
  expect(await project.read(issue)).toMatchObject({ status: 'retest_required', sla: issue.sla })
})

test('an assignee with 1 issue of 50 finds that one, and no trace of the others', async () => {
  const { owner, editor } = callers
  const assignee = await drydock.user()
  const project = await newProject(owner, [[editor, 'EDITOR']])
  const { params } = project
  await owner.ok('setIssueSchema', {
    params,
    body: { additionalFieldsSettings: [{ name: 'Team', type: 'text' }] },
  })
  const finding = (word, port) => ({
    name: word,
    totalScore: port % 5,
    tags: [word],
    assets: [{ hostname: `${word}.example.com`, ip: `192.0.2.${port}`, port, component: word }],
    data: { cve: [`CVE-2024-${1000 + port}`], description: word, Team: word },
  })
  const hiddenIds = await drydock.ctx.transaction(() =>
    createIssues(
      drydock.ctx,
      project.id,
      Array.from({ length: 49 }, (_, index) => finding(MARKER, index + 2)),
    ),
  )
  const mine = await project.write(finding('mine', 1))
  await owner.ok('grantProjectIssues', {
    params,
    body: { issues: hiddenIds, userID: editor.id, level: 'EDIT' },
  })
  await owner.ok('addGrant', {
    params: { issueID: mine.id },
    body: { userID: assignee.id, level: 'EDIT' },
  })
  const shown = await attach(owner, mine, 'mine')
  const hiddenFiles = [
    await attach(owner, { id: hiddenIds[0] }, MARKER),
    (await sayWithFile(owner, { id: hiddenIds[0] }, { text: MARKER })).file,
    (await sayWithFile(owner, mine, { text: MARKER, internal: true })).file,
  ]
  expect((await project.page()).total).toBe(50)

  for (const list of ['filterProjectIssues', 'filterIssues']) {
    const pageOf = (body) => assignee.ok(list, { params, body })
    expect(await pageOf({})).toMatchObject({ total: 1, items: [{ id: mine.id }] })
    for (const filter of [
      { q: MARKER },
      { q: '#1' },
      { assignee: editor.id },
      { customFields: `Team:${MARKER}` },
    ])
      expect((await pageOf(filter)).total).toBe(0)
  }
  const queries = [
    ...GROUP_FIELDS.filter((field) => field !== 'groups').map((field) => ({ field })),
    { field: 'customFields', name: 'Team' },
  ]
  for (const values of ['listProjectFilterValues', 'listFilterValues']) {
    for (const query of queries) {
      const offered = await assignee.ok(values, { params, query, body: {} })
      expect(
        offered.map(({ count }) => count),
        query.field,
      ).toEqual([1])
    }
  }

  const issue = await assignee.ok('getIssue', { params: { issueID: mine.id } })
  expect(issue).toMatchObject({ attachments: [shown], messageCount: 0 })
  expect(await assignee.ok('listMessages', { params: { issueID: mine.id } })).toEqual([])
  expect(String((await download(assignee, shown)).body)).toBe('mine')
  const missing = await download(assignee, { id: crypto.randomUUID() })
  for (const file of hiddenFiles) {
    expect(String((await download(owner, file)).body)).toBe(MARKER)
    const { status, body } = await download(assignee, file)
    expect([status, body.detail]).toEqual([404, missing.body.detail])
  }

  const change = { status: 'retest_required' }
  expect(await assignee.ok('changeIssues', { body: { filter: {}, change } })).toEqual({
    matched: 1,
    changed: 1,
  })
  expect(await project.names(change)).toEqual(['mine'])

  await owner.ok('removeGrant', { params: { issueID: mine.id, userID: assignee.id } })
  expect((await download(assignee, shown)).status).toBe(404)
  expect((await assignee.ok('filterIssues', { body: {} })).total).toBe(0)
})

test('those who can be mentioned on an issue are the members who can open it', async () => {
  const members = [
    'limited',
    'watcher',
    'assignee',
    'guest',
    'auditingMember',
    'reader',
    'demoted',
    'bot',
    'editor',
    'owner',
  ]
  for (const { id } of [world.issue, world.unassigned, world.draft]) {
    const params = { issueID: id }
    const readers = []
    for (const name of members)
      if ((await callers[name].call('getIssue', { params })).ok) readers.push(callers[name].id)
    const participants = await callers.owner.ok('listParticipants', { params })
    expect(new Set(participants.map((user) => user.id))).toEqual(new Set(readers))
  }
})

test("an outsider is offered neither a project's statuses nor its custom fields", async () => {
  const { owner, outsider } = callers
  const body = { additionalFieldsSettings: [{ name: MARKER, type: 'text' }] }
  await owner.ok('setIssueSchema', world.inProject({ body }))
  const filter = { body: { customFields: `${MARKER}:` } }

  expect(await owner.ok('listCustomFields')).toContainEqual(
    expect.objectContaining({ name: MARKER }),
  )
  expect((await owner.call('filterIssues', filter)).status).toBe(200)
  expect(await outsider.ok('listCustomFields')).toEqual([])
  expect(await outsider.ok('listIssueStatuses')).toEqual([])
  expect((await outsider.call('filterIssues', filter)).status).toBe(400)
})
