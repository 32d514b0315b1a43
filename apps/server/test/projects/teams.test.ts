import { beforeAll, describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { grant, newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner

beforeAll(async () => {
  owner = await drydock.user()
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
