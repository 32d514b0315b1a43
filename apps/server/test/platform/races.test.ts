// Different operations that race for one rule. Only a real PostgreSQL runs them side by side.
import { beforeAll, describe, expect, test } from 'vitest'
import { about } from '../support/accounts.ts'
import { useDrydock } from '../support/drydock.ts'
import { SERVER_URL } from '../support/postgres.ts'
import { newProject } from '../support/projects.ts'
import { sarifReport } from '../support/reports.ts'

const ROUNDS = { repeats: 4 }

async function race(calls) {
  const replies = await Promise.all(calls)
  expect(replies.filter(({ status }) => status >= 500).map(({ text }) => text)).toEqual([])
  return replies.filter(({ ok }) => ok).length
}

describe.runIf(SERVER_URL)('at the same moment', () => {
  const drydock = useDrydock()
  let bot

  beforeAll(async () => {
    bot = await drydock.bot('admin')
  })

  test('deleting, blocking and demoting every admin leaves one', ROUNDS, async () => {
    const admins = () =>
      drydock.ctx.db.user.findMany({
        where: { role: 'admin', isBot: false, state: 'ACTIVE', deleted: null },
      })
    for (const _ of [1, 2]) await drydock.user({ role: 'admin' })
    const [first, second, third] = await admins()
    const done = await race([
      bot.call('deleteUser', about(first)),
      bot.call('updateUser', about(second, { state: 'BLOCKED' })),
      bot.call('updateUser', about(third, { role: 'editor' })),
    ])
    expect([done, (await admins()).length]).toEqual([2, 1])
  })

  test.each([
    ['is deleted', (heir) => bot.call('deleteUser', about(heir))],
    [
      'leaves',
      (heir, { params }) => heir.call('removeMember', { params: { ...params, userID: heir.id } }),
    ],
    [
      'is taken out by an admin',
      (heir, { id }) => bot.call('removeUserProjects', about(heir, { projects: [id] })),
    ],
  ])('a project keeps one owner when its heir %s', ROUNDS, async (_, takeAway) => {
    const [owner, heir] = [await drydock.user(), await drydock.user()]
    const project = await newProject(owner, [[heir, 'EDITOR']])
    const body = { userID: heir.id, level: 'OWNER' }
    const done = await race([
      owner.call('updateMember', { params: project.params, body }),
      takeAway(heir, project),
    ])
    const owners = await drydock.ctx.db.member.count({
      where: { projectId: project.id, level: 'OWNER', user: { deleted: null } },
    })
    expect([done, owners]).toEqual([1, 1])
  })

  test('imports and people number their issues without a gap or a repeat', ROUNDS, async () => {
    const project = await newProject(await drydock.user())
    const report = sarifReport([{ rule: 'a' }, { rule: 'b' }])
    await Promise.all([
      ...['one', 'two'].map((source) => project.import(report, { source })),
      ...[1, 2, 3, 4].map(() => project.write()),
    ])
    const numbers = (await project.issues()).map(({ number }) => number)
    expect(numbers.toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
  })

  test('four groups cannot close a ring, from above or from below', ROUNDS, async () => {
    const owner = await drydock.user()
    const ids = []
    for (const name of 'abcd')
      ids.push(
        (await owner.ok('createProjectGroup', { body: { name: `${name} ${owner.login}` } })).id,
      )
    const change = (projectGroupID, body) =>
      owner.call('updateProjectGroup', { params: { projectGroupID }, body })
    const [a, b, c, d] = ids
    const done = await race([
      change(a, { parentID: b }),
      change(c, { childrenBatch: [b] }),
      change(c, { parentID: d }),
      change(a, { childrenBatch: [d] }),
    ])
    expect(done).toBe(3)
  })
})
