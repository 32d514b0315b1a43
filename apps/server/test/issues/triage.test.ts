import { beforeAll, describe, expect, test } from 'vitest'
import { createIssues, reopenDismissed } from '../../src/modules/issues/core/index.ts'
import { useDrydock } from '../support/drydock.ts'
import { attach, download, sayWithFile } from '../support/files.ts'
import { grant, newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner, engineer, reader

beforeAll(async () => {
  owner = await drydock.bot()
  engineer = await drydock.user()
  reader = await drydock.user()
})

const bulk = (project, body, caller = owner) =>
  caller.call('changeProjectIssues', { params: project.params, body })
const eventsOf = (project, type) =>
  drydock.ctx.db.auditRecord.findMany({ where: { projectId: project.id, type } })

describe('bulk changes', () => {
  test('set status, deadline and tags on the selected issues, and publish drafts', async () => {
    const project = await newProject(owner)
    const a = await project.write({ name: 'A', tags: ['old', 'kept'] })
    const b = await project.write({ name: 'B', draft: true })
    await project.write({ name: 'C' })
    const change = {
      status: 'retest_required',
      sla: '2026-04-01',
      addTags: ['new'],
      removeTags: ['old'],
      draft: false,
    }

    expect((await bulk(project, { issues: [a.id, b.id, a.id], change })).body).toEqual({
      matched: 2,
      changed: 2,
    })
    expect(await project.issues()).toMatchObject([
      { name: 'A', status: 'retest_required', sla: '2026-04-01', tags: ['kept', 'new'] },
      { name: 'B', status: 'retest_required', sla: '2026-04-01', tags: ['new'] },
      { name: 'C', status: 'new_issue', sla: null, tags: [] },
    ])
    expect((await bulk(project, { issues: [a.id, b.id], change })).body).toEqual({
      matched: 2,
      changed: 0,
    })
  })

  test('reach all that match, beyond one batch, as one event', async () => {
    const project = await newProject(owner)
    const issues = Array.from({ length: 5_003 }, (_, index) => ({
      name: 'Noise',
      totalScore: index < 2 ? 4 : 0,
    }))
    await drydock.ctx.transaction(() => createIssues(drydock.ctx, project.id, issues))
    const body = { filter: { totalScore: 'info' }, change: { status: 'false_positive' } }

    expect((await bulk(project, { ...body, expectedCount: 5_000 })).status).toBe(409)
    expect((await bulk(project, { ...body, expectedCount: 5_001 })).body.changed).toBe(5_001)
    expect((await project.page({ isCompleted: false })).total).toBe(2)
    expect(await eventsOf(project, 'issues.changed')).toMatchObject([
      { details: { issueNumbers: '3-5003' }, omitted: { issueIds: 4_901 } },
    ])
  })

  test('change nothing when one issue is out of reach', async () => {
    const project = await newProject(owner, [[engineer, 'LIMITED']], { restrictVerdicts: true })
    const [editable, readable, hidden] = [
      await project.write(),
      await project.write(),
      await project.write(),
    ]
    const foreign = await (await newProject(owner)).write()
    await grant(drydock, editable, engineer, 'EDIT')
    await grant(drydock, readable, engineer, 'READ')
    const statusOf = async (issues, change, caller = engineer) =>
      (await bulk(project, { issues: issues.map(({ id }) => id), change }, caller)).status
    const retest = { status: 'retest_required' }

    expect(await statusOf([editable, readable], retest)).toBe(403)
    expect(await statusOf([editable, hidden], retest)).toBe(404)
    expect(await statusOf([editable, foreign], retest, owner)).toBe(404)
    expect(await statusOf([editable], { status: 'fix_confirmed' })).toBe(403)
    expect(await statusOf([editable], { sla: null })).toBe(403)
    expect(await statusOf([editable], { addTags: ['mine'] })).toBe(403)
    expect(await eventsOf(project, 'issues.changed')).toEqual([])
    expect(await statusOf([editable], retest)).toBe(200)
  })

  test.each([
    [{ change: { status: 'new_issue' } }, 'issues'],
    [{ issues: [], filter: {}, change: { status: 'new_issue' } }, 'issues'],
    [{ filter: {}, change: {} }, 'change'],
    [{ filter: { severity: 4 }, change: { status: 'new_issue' } }, 'filter.severity'],
  ])('refuse %j', async (body, field) => {
    expect(Object.keys((await owner.call('changeIssues', { body })).body.fields)).toEqual([field])
  })
})

test('a deleted issue takes its chat and files along, and its number stays used', async () => {
  const project = await newProject(owner)
  const [first, second, kept] = [
    await project.write(),
    await project.write({ tags: ['x'] }),
    await project.write(),
  ]
  const files = [
    await attach(owner, first, 'a'),
    (await sayWithFile(owner, second, { text: 'b' })).file,
  ]

  await owner.ok('deleteIssue', { params: { issueID: first.id } })
  await owner.ok('deleteProjectIssues', { params: project.params, body: { filter: { tags: 'x' } } })
  expect((await project.issues()).map(({ id }) => id)).toEqual([kept.id])
  expect(await drydock.ctx.db.file.count({ where: { projectId: project.id } })).toBe(0)
  expect((await download(owner, files[0])).status).toBe(404)
  expect((await project.write()).number).toBe(4)
})

describe('assignment', () => {
  const assign = (issue, user, level) =>
    owner.call('addGrant', { params: { issueID: issue.id }, body: { userID: user.id, level } })

  test('makes a non-member LIMITED, and leaves the level of a member', async () => {
    const project = await newProject(owner, [[reader, 'READONLY']])
    const issue = await project.write()

    expect((await assign(issue, engineer, 'edit')).body).toMatchObject({
      userId: engineer.id,
      level: 'EDIT',
    })
    expect((await assign(issue, reader, 'EDIT')).body.detail).toContain('read-only member')
    expect((await assign(issue, reader, 'READ')).status).toBe(201)
    expect((await assign(issue, { id: crypto.randomUUID() }, 'READ')).status).toBe(400)
    const { teamUsers } = await owner.ok('getProject', { params: project.params })
    expect(teamUsers.map(({ level }) => level)).toEqual(['OWNER', 'LIMITED', 'READONLY'])
    expect((await project.read(issue)).assignees).toHaveLength(2)
  })

  test('works on all that match, and is taken away again', async () => {
    const project = await newProject(owner)
    const a = await project.write({ name: 'A', totalScore: 4 })
    await project.write({ name: 'B', totalScore: 4 })
    await project.write({ name: 'C', totalScore: 1 })
    const call = (name, body) =>
      owner.ok(name, { params: project.params, body: { ...body, userID: engineer.id } })
    await assign(a, engineer, 'EDIT')

    expect(await call('grantProjectIssues', { filter: { totalScore: 4 }, level: 'EDIT' })).toEqual({
      matched: 2,
      changed: 1,
    })
    expect(await project.names({ assignee: 'me' }, engineer)).toEqual(['A', 'B'])
    await call('revokeProjectIssues', { issues: [a.id] })
    expect(await project.names({}, engineer)).toEqual(['B'])
  })

  test('holds when it comes several times at once', async () => {
    const project = await newProject(owner)
    const issue = await project.write()
    const replies = await Promise.all([1, 2, 3, 4].map(() => assign(issue, engineer, 'EDIT')))
    expect(replies.map(({ status }) => status)).toEqual([201, 201, 201, 201])
    expect(await eventsOf(project, 'issues.granted')).toHaveLength(1)
  })
})

describe('an accepted risk', () => {
  const accepted = { status: 'accepted_risk', reopenOn: '2026-06-01', comment: 'Until the rewrite' }

  test('reopens on its end date, once, with its old deadline', async () => {
    const project = await newProject(owner)
    const issue = await project.write({ totalScore: 3 })
    await project.change(issue, accepted)
    const runAt = async (instant) => {
      drydock.setTime(instant)
      await reopenDismissed.run(drydock.ctx)
      return project.read(issue)
    }

    expect(await runAt('2026-05-31T23:59:00Z')).toMatchObject({
      status: 'accepted_risk',
      reopenOn: '2026-06-01',
    })
    expect(await runAt('2026-06-01T00:00:00Z')).toMatchObject({
      status: 'new_issue',
      reopenOn: null,
      sla: '2026-03-30',
      slaState: 'overdue',
    })
    await runAt('2026-06-02T00:00:00Z')
    expect((await project.history(issue)).slice(1)).toMatchObject([
      { field: 'status', comment: 'Until the rewrite' },
      { field: 'reopenOn', newValue: '2026-06-01' },
      { field: 'status', author: null, comment: 'The acceptance ended on 2026-06-01.' },
    ])
  })

  test('ends after today, and loses its end date with its status', async () => {
    const project = await newProject(owner)
    const issue = await project.write()
    for (const body of [
      { ...accepted, reopenOn: '2026-03-01' },
      { ...accepted, status: 'fix_confirmed' },
    ]) {
      const refusal = await owner.call('updateIssue', { params: { issueID: issue.id }, body })
      expect(Object.keys(refusal.body.fields)).toEqual(['reopenOn'])
    }
    await project.change(issue, accepted)
    expect((await project.change(issue, { name: 'Renamed' })).reopenOn).toBe('2026-06-01')
    expect((await project.change(issue, { status: 'false_positive' })).reopenOn).toBeNull()
  })
})
