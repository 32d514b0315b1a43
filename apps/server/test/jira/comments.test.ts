import { describe, expect, test } from 'vitest'
import { readMigrations } from '../../src/platform/database/migrate.ts'
import { useDrydock } from '../support/drydock.ts'
import { ALLOW_STAND_IN, connectProject, MODES } from '../support/jira/connect.ts'
import { markedInternal } from '../support/jira/site.ts'

const drydock = useDrydock(ALLOW_STAND_IN)

const POST = /^POST .*\/comment$/

async function openThread(mode, options) {
  const connected = await connectProject(drydock, mode, options)
  const exported = await connected.exported()
  const { admin } = connected
  const params = exported.thread
  const on = ({ id }) => ({ ...params, jiraCommentID: id })
  const list = () => admin.ok('listJiraComments', { params })
  return {
    ...connected,
    ...exported,
    on,
    list,
    bodies: async () => (await list()).map(({ body }) => body),
    write: (body) => admin.ok('createJiraComment', { params, body: { body } }),
    edit: (comment, body) => admin.ok('updateJiraComment', { params: on(comment), body: { body } }),
    remove: (comment) => admin.ok('deleteJiraComment', { params: on(comment) }),
    retry: (comment) => admin.ok('retryJiraComment', { params: on(comment) }),
  }
}

describe.each(MODES)('%s', (mode) => {
  test('a comment is written, changed and deleted in Jira, and its echoes change nothing', async () => {
    const { admin, jira, task, write, edit, remove, bodies, sync } = await openThread(mode)
    // The first echo arrives before Jira has answered.
    jira.fail(POST, { afterwards: true, meanwhile: () => jira.deliver(jira.events) })
    const comment = await write('Still **open**')
    expect(task.comments[0].body).toMatch(
      new RegExp(`^\\[${admin.login} in Drydock\\|.*\\]:\n\nStill \\*open\\*$`),
    )
    expect(comment).toMatchObject({
      type: 'LOCAL',
      status: 'SYNCED',
      url: `${jira.url}/browse/SEC-1?focusedCommentId=${task.comments[0].id}`,
    })
    await edit(comment, 'Now **closed**')
    const echoes = await jira.deliver()
    await jira.deliver(echoes)
    await sync()
    expect(await bodies()).toEqual(['Now **closed**'])
    expect(task.comments).toMatchObject([{ body: expect.stringMatching(/Now \*closed\*$/) }])

    await remove(comment)
    await jira.deliver(echoes)
    expect([await bodies(), task.comments]).toEqual([[], []])
  })

  test("Jira's comments arrive once, in any order, and notify those who see the issue", async () => {
    const [reader, unassigned] = [await drydock.user(), await drydock.user()]
    const team = [
      [reader, 'READONLY'],
      [unassigned, 'LIMITED'],
    ]
    const { admin, jira, task, list, bodies, on } = await openThread(mode, { team })
    const remote = jira.addComment(task, 'Working on it')
    const events = await jira.deliver()
    jira.editComment(task, remote, { body: 'Deployed' })
    events.push(...(await jira.deliver()))
    await jira.deliver(events.toReversed())
    const [comment] = await list()
    expect(await list()).toMatchObject([
      { type: 'JIRA', author: 'Shop Developer', body: 'Deployed' },
    ])
    expect((await admin.call('deleteJiraComment', { params: on(comment) })).status).toBe(403)

    jira.deleteComment(task, remote)
    jira.deleteComment(task, jira.addComment(task, 'Withdrawn at once'))
    await jira.deliver(
      [...jira.events.toReversed(), ...events]
        .filter((event) => event.comment)
        .toSorted(deletionsFirst),
    )
    expect(await bodies()).toEqual([])

    await drydock.drainJobs()
    const newsOf = async (user) =>
      (await user.ok('listNotifications')).filter(
        ({ metaData }) => metaData.jira_issue_key === 'SEC-1',
      )
    expect((await newsOf(reader)).map(({ message }) => message).toSorted()).toEqual([
      'A comment was added to SEC-1, the Jira task of #1 An issue',
      'A comment was changed in SEC-1, the Jira task of #1 An issue',
      'A comment was deleted from SEC-1, the Jira task of #1 An issue',
    ])
    expect(await newsOf(unassigned)).toEqual([])
  })

  test('without webhooks the catch-up brings every page, with changes and deletions', async () => {
    const { jira, task, bodies, catchUp } = await openThread(mode)
    const remotes = ['a', 'b', 'c', 'd', 'e'].map((body) => jira.addComment(task, body))
    await catchUp()
    jira.editComment(task, remotes[4], { body: 'E' })
    jira.deleteComment(task, remotes[0])
    await catchUp()
    expect(await bodies()).toEqual(['b', 'c', 'd', 'E'])
  })

  test('a restricted comment is not brought in, and one that becomes so goes', async () => {
    const { jira, task, bodies, sync } = await openThread(mode)
    const visibility = { type: 'role', value: 'Administrators' }
    jira.addComment(task, 'confidential', { visibility })
    const later = jira.addComment(task, 'confidential after all')
    await jira.deliver()
    await sync()
    expect(await bodies()).toEqual(['confidential after all'])
    jira.editComment(task, later, { visibility })
    await jira.deliver()
    expect(
      JSON.stringify(await drydock.ctx.db.jiraComment.findMany({ where: { deleted: true } })),
    ).not.toContain('confidential')
    expect(await bodies()).toEqual([])
  })

  test.each(['webhook', 'catch-up'])(
    "a service desk's internal notes do not come by %s",
    async (road) => {
      const { jira, task, bodies, catchUp } = await openThread(mode)
      const arrive = road === 'webhook' ? () => jira.deliver() : catchUp
      task.isServiceDesk = true
      for (const flag of [true, 'true']) jira.addComment(task, 'Among agents', markedInternal(flag))
      const shared = jira.addComment(task, 'To the customer', markedInternal(false))
      await arrive()
      expect(await bodies()).toEqual(['To the customer'])
      jira.editComment(task, shared, markedInternal(true))
      await arrive()
      expect(await bodies()).toEqual([])
    },
  )

  test('a comment from here is kept from the customer of a service desk, and stays here', async () => {
    const { jira, task, write, edit, retry, bodies, sync } = await openThread(mode)
    task.isServiceDesk = true
    jira.fail(POST, { drop: true, afterwards: true, meanwhile: () => jira.deliver() })
    const unanswered = await write('Unanswered')
    const comment = await write('Still open')
    expect([task.comments.length, jira.inPortal(task)]).toEqual([2, []])
    await retry(unanswered)
    await edit(comment, 'Still wide open')
    await jira.deliver()
    await sync()
    expect([task.comments.length, jira.inPortal(task)]).toEqual([2, []])
    expect(await bodies()).toEqual(['Unanswered', 'Still wide open'])
  })
})

test('a comment that Data Center cannot be asked about waits for the catch-up', async () => {
  const { jira, task, bodies, catchUp } = await openThread('DATA_CENTER')
  task.isServiceDesk = true
  jira.addComment(task, 'Among agents', markedInternal(true))
  jira.addComment(task, 'To the customer')
  jira.fail(/comment/, { drop: true, times: Infinity })
  await jira.deliver()
  expect(await bodies()).toEqual([])
  jira.recover()
  await catchUp()
  expect(await bodies()).toEqual(['To the customer'])
})

test('an internal note that an earlier version brought in goes after the upgrade', async () => {
  const { jira, task, bodies, catchUp } = await openThread('DATA_CENTER')
  const note = jira.addComment(task, 'Among agents')
  await catchUp()
  // As if it had been one all along: nothing says that the task has changed.
  Object.assign(note, markedInternal(true))
  expect(await bodies()).toEqual(['Among agents'])
  const { sql } = readMigrations().find(({ name }) => name.endsWith('internal_jira_notes'))
  await drydock.ctx.sql.queryText(sql, [])
  await catchUp()
  expect(await bodies()).toEqual([])
})

const deletionsFirst = (one, other) =>
  (other.webhookEvent === 'comment_deleted') - (one.webhookEvent === 'comment_deleted')

test('a comment whose reply was lost is kept, and its retry adds no second one', async () => {
  const { jira, task, write, retry, bodies } = await openThread('CLOUD')
  jira.fail(POST, { drop: true, afterwards: true })
  const comment = await write('Once')
  expect(comment).toMatchObject({
    status: 'SYNC_ERROR',
    error: expect.stringMatching('Unable to connect'),
  })
  await jira.deliver()
  expect(await retry(comment)).toMatchObject({ status: 'SYNCED', error: null })
  expect([await bodies(), task.comments.length]).toEqual([['Once'], 1])
})

test('the catch-up sends what failed: a comment, a change and a deletion', async () => {
  const { jira, task, write, edit, remove, list, catchUp } = await openThread('DATA_CENTER')
  const [changed, deleted] = [await write('First'), await write('Second')]
  jira.fail(/comment/, { status: 403, json: { errorMessages: ['No permission'] }, times: Infinity })
  await edit(changed, 'First, changed')
  await remove(deleted)
  await write('Third')
  expect((await list()).map(({ error }) => error)).toEqual(
    Array(3).fill('Jira answered 403: No permission'),
  )
  jira.recover()
  await catchUp()
  expect(task.comments.map(({ body }) => body.split('\n').at(-1))).toEqual([
    'First, changed',
    'Third',
  ])
  expect((await list()).map(({ status }) => status)).toEqual(['SYNCED', 'SYNCED'])
})

test('a comment is CREATED while on its way, and a quotation of it is no echo', async () => {
  const { jira, task, write, list } = await openThread('CLOUD')
  let onItsWay
  jira.fail(POST, { afterwards: true, meanwhile: async () => (onItsWay = await list()) })
  await write('Ours')
  expect(onItsWay).toMatchObject([{ status: 'CREATED' }])
  jira.addComment(task, `{quote}${task.comments[0].body}{quote}\nAgreed`)
  await jira.deliver()
  expect((await list()).map(({ type }) => type)).toEqual(['LOCAL', 'JIRA'])
})

test('with comment sync off, none goes either way', async () => {
  const { jira, task, write, bodies, sync } = await openThread('CLOUD', {
    settings: { commentSync: false },
  })
  jira.addComment(task, 'Unheard')
  await jira.deliver()
  await sync()
  await expect(write('Unsaid')).rejects.toThrow('409')
  expect(await bodies()).toEqual([])
})
