import { beforeAll, describe, expect, test } from 'vitest'
import { useDrydock } from './support/drydock.ts'
import { grant, newProject, PROJECT_DATA } from './support/projects.ts'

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

describe('the team', () => {
  const levelsIn = async ({ params }, caller = owner) =>
    (await caller.ok('listMembers', { params })).map(({ userID, level }) => [userID, level])

  test('handing over makes the old owner an editor', async () => {
    const heir = await drydock.user()
    const project = await newProject(owner, [[heir, 'READONLY']])
    await owner.ok('updateMember', {
      params: project.params,
      body: { userID: heir.id, level: 'owner' },
    })
    expect(await levelsIn(project)).toEqual([
      [heir.id, 'OWNER'],
      [owner.id, 'EDITOR'],
    ])
  })

  test('of two handovers at the same moment, one happens', async () => {
    const heirs = [await drydock.user(), await drydock.user()]
    const project = await newProject(
      owner,
      heirs.map((heir) => [heir, 'EDITOR']),
    )
    const responses = await Promise.all(
      heirs.map(({ id }) =>
        owner.call('updateMember', {
          params: project.params,
          body: { userID: id, level: 'OWNER' },
        }),
      ),
    )
    expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([200, 403]))
    expect((await levelsIn(project)).map(([, level]) => level)).toEqual([
      'OWNER',
      'EDITOR',
      'EDITOR',
    ])
  })

  test('the owner neither leaves nor steps down', async () => {
    const { params } = await newProject(owner)
    expect(
      (await owner.call('removeMember', { params: { ...params, userID: owner.id } })).status,
    ).toBe(409)
    expect(
      (await owner.call('updateMember', { params, body: { userID: owner.id, level: 'EDITOR' } }))
        .status,
    ).toBe(409)
  })

  test('anyone else may leave, and does not get their assignments back on returning', async () => {
    const member = await drydock.user({ role: 'readonly' })
    const project = await newProject(owner, [[member, 'LIMITED']])
    await grant(drydock, await project.write(), member, 'READ')
    await member.ok('removeMember', { params: { ...project.params, userID: member.id } })
    expect(await member.ok('listProjects')).toEqual([])
    await owner.ok('addMember', {
      params: project.params,
      body: { userID: member.id, level: 'LIMITED' },
    })
    expect(await project.issues({}, member)).toEqual([])
  })

  test('adding several keeps the levels of members, and is all or nothing', async () => {
    const [member, newcomer, blocked] = [
      await drydock.user(),
      await drydock.user(),
      await drydock.user({ state: 'BLOCKED' }),
    ]
    const project = await newProject(owner, [[member, 'EDITOR']])
    const add = (...users) =>
      owner.call('addMembers', {
        params: project.params,
        body: { users: users.map(({ id }) => ({ userID: id, level: 'READONLY' })) },
      })
    expect((await add(newcomer, blocked)).status).toBe(400)
    expect(await levelsIn(project)).toHaveLength(2)
    await add(owner, member, newcomer)
    expect(await levelsIn(project)).toEqual([
      [owner.id, 'OWNER'],
      [member.id, 'EDITOR'],
      [newcomer.id, 'READONLY'],
    ])
  })

  test("an assignee is not told another's issues", async () => {
    const [one, other] = [await drydock.user(), await drydock.user()]
    const project = await newProject(owner, [
      [one, 'LIMITED'],
      [other, 'LIMITED'],
    ])
    const issue = await project.write()
    await grant(drydock, issue, other, 'READ')
    const issuesSeenBy = async (caller) =>
      (await caller.ok('listMembers', { params: project.params })).flatMap(({ issues }) => issues)
    expect([await issuesSeenBy(owner), await issuesSeenBy(one)]).toEqual([[issue.id], []])
  })
})

describe('project groups', () => {
  const newGroup = (caller, body) =>
    caller.ok('createProjectGroup', { body: { name: 'Group', ...body } })
  const on = ({ id }, body) => ({ params: { projectGroupID: id }, body })
  const groupOf = async (project, caller = owner) =>
    (await caller.ok('getProject', { params: project.params })).groupID

  test('a group cannot end up inside itself, even by two changes at the same moment', async () => {
    const [a, b] = [await newGroup(owner), await newGroup(owner)]
    expect(
      (await owner.call('updateProjectGroup', on(a, { childrenBatch: [a.id] }))).body.detail,
    ).toBe('A group cannot be inside itself.')
    const responses = await Promise.all([
      owner.call('updateProjectGroup', on(a, { parentID: b.id })),
      owner.call('updateProjectGroup', on(b, { parentID: a.id })),
    ])
    expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([200, 400]))
  })

  test('deleting a group moves its projects and subgroups up', async () => {
    const project = await newProject(owner)
    const bottom = await newGroup(owner)
    const middle = await newGroup(owner, {
      projectsBatch: [project.id],
      childrenBatch: [bottom.id],
    })
    const top = await newGroup(owner, { childrenBatch: [middle.id] })
    await owner.ok('deleteProjectGroup', on(middle))
    expect(await owner.ok('getProjectGroup', on(top))).toMatchObject({
      projects: [{ id: project.id }],
      children: [{ id: bottom.id }],
    })
  })

  test("one sees only one's own part of the tree, and moves only what one owns", async () => {
    const [other, admin] = [await drydock.user(), await drydock.user({ role: 'admin' })]
    const [hidden, shared, own] = [
      await newProject(owner),
      await newProject(owner, [[other, 'EDITOR']]),
      await newProject(other),
    ]
    const top = await newGroup(admin, { name: 'Top' })
    const both = await newGroup(admin, {
      name: 'Both',
      parentID: top.id,
      projectsBatch: [hidden.id, own.id],
    })
    await newGroup(admin, { name: 'Secret', parentID: top.id })

    const seen = await other.ok('listProjectGroups')
    expect(
      seen.map(({ name, projects, children }) => [name, projects.length, children.length]),
    ).toEqual([
      ['Both', 1, 0],
      ['Top', 0, 1],
    ])
    expect(await admin.ok('listProjectGroupsOfUser', { params: { userID: other.id } })).toEqual(
      seen,
    )
    expect(
      (await other.call('updateProjectGroup', on(both, { projectsBatch: [own.id, shared.id] })))
        .status,
    ).toBe(403)
    expect((await other.call('deleteProjectGroup', on(both))).status).toBe(403)
    const mine = await newGroup(other)
    for (const [group, body] of [
      [mine, { childrenBatch: [top.id] }],
      [top, { parentID: mine.id }],
      [top, { childrenBatch: [] }],
    ]) {
      expect((await other.call('updateProjectGroup', on(group, body))).status).toBe(403)
    }
    expect((await other.call('deleteProjectGroup', on(top))).status).toBe(403)
    await other.ok('updateProjectGroup', on(both, { projectsBatch: [] }))
    expect([await groupOf(hidden), await groupOf(shared), await groupOf(own, other)]).toEqual([
      both.id,
      null,
      null,
    ])
    expect(
      (await other.call('updateProject', { params: own.params, body: { groupID: both.id } }))
        .status,
    ).toBe(400)
  })
})
