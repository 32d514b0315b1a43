import { beforeAll, expect, test } from 'vitest'
import { issueSet } from '../../src/modules/issues/index.ts'
import { useDrydock } from '../support/drydock.ts'
import { grant, newProject } from '../support/projects.ts'
import { createCallers, createWorld } from './world.ts'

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
