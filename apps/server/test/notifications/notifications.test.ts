import { expect, test } from 'vitest'
import {
  notify,
  pruneNotifications,
  sendSlaDigest,
} from '../../src/modules/notifications/inbox/index.ts'
import { newPerson } from '../support/accounts.ts'
import { useDrydock } from '../support/drydock.ts'
import { say } from '../support/files.ts'
import { grant, newProject } from '../support/projects.ts'
import { sarifReport } from '../support/reports.ts'

const drydock = useDrydock()

async function newTeam() {
  const team = {}
  for (const name of ['owner', 'editor', 'reader', 'limited', 'outsider'])
    team[name] = await drydock.user({ firstName: name })
  const levels = [
    [team.editor, 'EDITOR'],
    [team.reader, 'READONLY'],
    [team.limited, 'LIMITED'],
  ]
  return { ...team, project: await newProject(team.owner, levels) }
}

async function drawerOf(user) {
  await drydock.drainJobs()
  return (await user.ok('listNotifications')).toReversed()
}

const messagesOf = async (user) => (await drawerOf(user)).map(({ message }) => message)
const unreadOf = async (user) => (await user.ok('countUnreadNotifications')).count
const flip = (user, body) => user.ok('updateNotificationSettings', { body })

test('members hear of what they can see, and whoever acted hears nothing', async () => {
  const { owner, editor, reader, limited, outsider, project } = await newTeam()
  const issue = await project.write({ name: 'XSS {x}' })
  await drydock.drainJobs()
  await owner.ok('addGrant', {
    params: { issueID: issue.id },
    body: { userID: limited.id, level: 'EDIT' },
  })
  await project.change(issue, { status: 'fix_confirmed' })
  await project.change(issue, { tags: ['quiet'] })
  await say(owner, issue, { text: 'Between us', internal: true })
  const message = await say(owner, issue, { text: `Thanks, @${limited.login}` })

  const [added, moved, wrote] = [
    'owner added #1 XSS {x}',
    'owner moved #1 XSS {x} to Fix confirmed',
    'owner wrote on #1 XSS {x}',
  ]
  expect(await messagesOf(editor)).toEqual([added, moved, wrote, wrote])
  expect(await messagesOf(reader)).toEqual([added, moved, wrote])
  expect(await messagesOf(limited)).toEqual([
    'owner assigned you #1 XSS {x}',
    moved,
    'owner mentioned you on #1 XSS {x}',
  ])
  expect([await messagesOf(owner), await messagesOf(outsider)]).toEqual([[], []])
  expect((await drawerOf(reader)).at(-1)).toMatchObject({
    eventType: 'NEW_CHAT_MESSAGE',
    path: `/projects/${project.id}/issues/${issue.id}?chat=on`,
    metaData: { project_id: project.id, issue_id: issue.id, message_id: message.id },
  })
})

test('a draft is news only when it is published, however late the jobs run', async () => {
  const { owner, editor, limited, project } = await newTeam()
  const draft = await project.write({ draft: true })
  await owner.ok('addGrant', {
    params: { issueID: draft.id },
    body: { userID: limited.id, level: 'EDIT' },
  })
  await say(owner, draft, { text: 'Not yet' })
  drydock.setTime('2026-03-01T12:01:00Z')
  await project.change(draft, { draft: false })
  for (const user of [editor, limited])
    expect(await messagesOf(user)).toEqual(['owner added #1 An issue'])
})

test('what a user can no longer see leaves the drawer and the count', async () => {
  const { owner, editor, limited, project } = await newTeam()
  const issue = await project.write()
  await grant(drydock, issue, limited, 'READ')
  await say(owner, issue, { text: 'Between us', internal: true })
  const [{ id }] = await drawerOf(limited)
  expect([await unreadOf(limited), await unreadOf(editor)]).toEqual([1, 2])

  await owner.ok('removeGrant', { params: { issueID: issue.id, userID: limited.id } })
  await drydock.ctx.db.member.updateMany({
    where: { userId: editor.id },
    data: { level: 'READONLY' },
  })
  expect([await drawerOf(limited), await unreadOf(limited)]).toEqual([[], 0])
  expect(
    (await limited.call('markNotificationRead', { params: { notificationID: id } })).status,
  ).toBe(404)
  expect(await messagesOf(editor)).toEqual(['owner added #1 An issue'])
})

test('a job that runs twice tells once', async () => {
  const { reader, project } = await newTeam()
  await project.write()
  await drydock.drainJobs()
  const record = await drydock.ctx.db.auditRecord.findFirst({
    where: { projectId: project.id, type: 'issues.created' },
  })
  await notify.run(drydock.ctx, record)
  expect(await unreadOf(reader)).toBe(1)
})

test('a main switch takes its sub-switches along, and the server obeys each', async () => {
  const { owner, reader, project } = await newTeam()
  expect(await flip(reader, { webEnabled: false })).toMatchObject({
    webNewIssue: false,
    webMention: false,
    emailNewIssue: true,
  })
  const issue = await project.write()
  expect(await messagesOf(reader)).toEqual([])

  const settings = await flip(reader, { webMention: true })
  expect(settings).toMatchObject({ webEnabled: true, webMention: true, webNewIssue: false })
  expect(await flip(reader, settings)).toEqual(settings)
  await project.change(issue, { status: 'fix_confirmed' })
  await say(owner, issue, { text: 'To all' })
  await say(owner, issue, { text: `@${reader.login}` })
  expect(await messagesOf(reader)).toEqual(['owner mentioned you on #1 An issue'])
})

test('one or all are marked read, and the read ones go after 30 days', async () => {
  const { editor, reader, project } = await newTeam()
  await project.write()
  await project.write()
  const [first] = await drawerOf(reader)
  await reader.ok('markNotificationRead', { params: { notificationID: first.id } })
  await editor.ok('markAllNotificationsRead')
  expect([await unreadOf(reader), await unreadOf(editor)]).toEqual([1, 0])

  drydock.setTime('2026-04-01T12:00:00Z')
  await pruneNotifications.run(drydock.ctx)
  expect(await messagesOf(await drydock.signIn(reader))).toEqual(['owner added #2 An issue'])
})

test('the digest goes once a day, in the morning, to those with something due', async () => {
  const { owner, limited, project } = await newTeam()
  for (const sla of ['2026-03-01', '2026-03-03', '2026-09-01'])
    await project.change(await project.write(), { sla })
  async function digestsAt(time, user = owner) {
    drydock.setTime(time)
    await Promise.all([sendSlaDigest.run(drydock.ctx), sendSlaDigest.run(drydock.ctx)])
    return messagesOf(await drydock.signIn(user))
  }
  expect(await digestsAt('2026-03-02T07:02:00Z')).toEqual([])
  expect(await digestsAt('2026-03-02T08:02:00Z')).toEqual(['Deadlines: 1 overdue, 1 due soon'])
  expect(await digestsAt('2026-03-02T09:02:00Z')).toHaveLength(1)
  expect(await digestsAt('2026-03-03T08:02:00Z')).toHaveLength(2)
  expect(await digestsAt('2026-03-03T09:02:00Z', limited)).toEqual([])
})

test('admins hear of a registration that waits for them', async () => {
  const [admin, editor] = [await drydock.user({ role: 'admin' }), await drydock.user()]
  await drydock.anonymous.request('POST', '/api/users/').send(newPerson())
  expect(await messagesOf(admin)).toEqual(['Test Person has registered and waits for approval'])
  expect(await messagesOf(editor)).toEqual([])
})

test('an import of 1,000 issues, and a bulk change, give each member one summary', async () => {
  const { owner, reader, limited, outsider, project } = await newTeam()
  const report = sarifReport(Array.from({ length: 1000 }, (_, index) => ({ rule: `r${index}` })))
  await project.import(report)
  await drydock.drainJobs()
  await grant(drydock, (await project.issues())[0], limited, 'READ')
  await owner.ok('changeIssues', { body: { filter: {}, change: { status: 'retest_required' } } })

  expect(await messagesOf(reader)).toEqual([
    'owner imported a scan: 1,000 new, 0 reopened, 0 fixed',
    'owner moved 1,000 issues to another status',
  ])
  expect(await messagesOf(limited)).toEqual([
    expect.stringMatching(/^owner moved #\d+ .* to Retest required$/),
  ])
  expect(await messagesOf(outsider)).toEqual([])
})

test('a summary counts only the issues that were moved or published', async () => {
  const { owner, reader, project } = await newTeam()
  const status = 'retest_required'
  const issues = []
  for (let count = 0; count < 4; count++) issues.push(await project.write({ status }))
  issues.push(await project.write({ name: 'Moved' }))
  const draft = await project.write({ name: 'Published', draft: true })
  await drydock.drainJobs()
  const changeAll = (some, change) =>
    owner.ok('changeIssues', { body: { issues: some.map(({ id }) => id), change } })

  await changeAll(issues, { status, addTags: ['one'] })
  await changeAll([...issues, draft], { draft: false, addTags: ['two'] })
  expect((await messagesOf(reader)).slice(issues.length)).toEqual([
    'owner moved #5 Moved to Retest required',
    'owner added #6 Published',
  ])
})
