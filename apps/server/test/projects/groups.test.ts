import { beforeAll, describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner

beforeAll(async () => {
  owner = await drydock.user()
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
