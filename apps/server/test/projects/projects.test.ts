import { beforeAll, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { grant, newProject, PROJECT_DATA } from '../support/projects.ts'

const drydock = useDrydock()
let owner

beforeAll(async () => {
  owner = await drydock.user()
})

test('the creator owns the project, and its team is sorted by level, then login', async () => {
  const [zeta, alpha, reader] = await Promise.all(
    ['zeta', 'alpha', 'a-reader'].map((login) => drydock.user({ login })),
  )
  const localUsers = [
    { userID: reader.id, level: 'readonly' },
    { userID: zeta.id },
    { userID: alpha.id, level: 'Editor' },
  ]
  const project = await owner.ok('createProject', {
    body: { projectData: PROJECT_DATA, localUsers },
  })

  expect(project).toMatchObject({
    ...PROJECT_DATA,
    projectType: 'Pentest',
    permission: 'OWNER',
    owner: { id: owner.id },
  })
  expect(project.teamUsers.map(({ userLogin, level }) => `${userLogin} ${level}`)).toEqual([
    `${owner.login} OWNER`,
    'alpha EDITOR',
    'zeta EDITOR',
    'a-reader READONLY',
  ])
})

test('a new project has the system statuses and the default templates', async () => {
  const statuses = await owner.ok('listProjectStatuses', {
    params: (await newProject(owner)).params,
  })
  expect(statuses.map(({ name, syncing, resolution }) => [name, syncing, resolution])).toEqual([
    ['new_issue', 'IN', null],
    ['retest_required', 'OUT', null],
    ['fix_confirmed', 'IN', 'fixed'],
    ['fix_unconfirmed', 'IN', null],
    ['accepted_risk', 'NO', 'dismissed'],
    ['false_positive', 'IN', 'dismissed'],
  ])
})

test.each([
  [{ name: '  ' }, 'name', 'Please fill in name field'],
  [{ name: 'n'.repeat(129) }, 'name', 'Name must be at most 128 symbols long'],
  [{ startDate: undefined }, 'startDate', 'Value is required'],
  [{ completionDate: '2026-02-28' }, 'completionDate', 'Completion should be after start'],
])('%o is refused', async (change, field, message) => {
  const { body } = await owner.call('createProject', {
    body: { projectData: { ...PROJECT_DATA, ...change } },
  })
  expect(body.fields).toEqual({ [`projectData.${field}`]: message })
})

test('an unknown member leaves no project behind', async () => {
  const creator = await drydock.user()
  const response = await creator.call('createProject', {
    body: { projectData: PROJECT_DATA, localUsers: [{ userID: crypto.randomUUID() }] },
  })
  expect(response.status).toBe(400)
  expect(await creator.ok('listProjects')).toEqual([])
})

test('a project can be sent back as it was read, and its read-only fields stay', async () => {
  const { params } = await newProject(owner)
  const read = await owner.ok('getProject', { params })
  const saved = await owner.ok('updateProject', {
    params,
    body: { ...read, name: 'Renamed', permission: 'READONLY' },
  })
  expect(saved).toEqual({ ...read, name: 'Renamed' })
})

test('moving only the start past the completion changes nothing', async () => {
  const { params } = await newProject(owner)
  expect(
    (await owner.call('updateProject', { params, body: { name: 'Late', startDate: '2026-04-01' } }))
      .status,
  ).toBe(400)
  expect(await owner.ok('getProject', { params })).toMatchObject(PROJECT_DATA)
})

test('projects are listed newest first, with their open issues', async () => {
  const user = await drydock.user()
  const older = await newProject(user, [], { name: 'Older' })
  await older.write({ totalScore: 4 })
  await older.write({ totalScore: 4, status: 'fix_confirmed' })
  drydock.setTime('2026-03-01T13:00:00Z')
  await newProject(user, [], { name: 'Newer' })
  const projects = await user.ok('listProjects')
  expect(projects.map(({ name, openIssues }) => [name, openIssues.critical])).toEqual([
    ['Newer', 0],
    ['Older', 1],
  ])
})

test('deleting a project takes all that it holds, and nothing else', async () => {
  const [doomed, kept] = [await newProject(owner), await newProject(owner)]
  const issue = await doomed.write({ status: 'accepted_risk', totalScore: 2 })
  await grant(drydock, issue, owner, 'EDIT')
  await owner.ok('createChecklist', {
    params: doomed.params,
    body: { name: 'List', starter: 'api' },
  })
  await kept.write()
  await owner.ok('deleteProject', { params: doomed.params })

  expect((await owner.call('getProject', { params: doomed.params })).status).toBe(404)
  expect(await drydock.ctx.db.issueContent.count({ where: { issueId: issue.id } })).toBe(0)
  expect(await kept.issues()).toHaveLength(1)
})

test('in a new project an assignee neither confirms their own fix nor removes the deadline', async () => {
  const assignee = await drydock.user()
  const project = await newProject(owner, [[assignee, 'LIMITED']])
  const issue = await project.write({ totalScore: 4 })
  await grant(drydock, issue, assignee, 'EDIT')
  const change = async (body) =>
    (await assignee.call('updateIssue', { params: { issueID: issue.id }, body })).status

  expect(await change({ status: 'fix_confirmed' })).toBe(403)
  expect(await change({ sla: null })).toBe(403)
  expect(await change({ status: 'retest_required' })).toBe(200)
  await owner.ok('updateProject', { params: project.params, body: { restrictVerdicts: false } })
  expect(await change({ status: 'fix_confirmed' })).toBe(200)
})
