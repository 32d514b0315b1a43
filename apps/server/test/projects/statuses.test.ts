import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let admin, project

beforeAll(async () => {
  admin = await drydock.bot('admin')
})

beforeEach(async () => {
  project = await newProject(admin)
})

const inProject = (body, params) => ({ params: { ...project.params, ...params }, body })

describe('statuses', () => {
  const namesIn = async ({ params }) =>
    (await admin.ok('listProjectStatuses', { params })).map(({ name }) => name)

  test('a new status gets a name from its label, in any alphabet, and completes issues as it says', async () => {
    const status = await admin.ok(
      'createStatus',
      inProject({ displayName: 'Не будет, увы!', resolution: 'fixed' }),
    )
    expect(status).toMatchObject({
      name: 'не_будет_увы',
      listOrder: 6,
      syncing: 'NO',
      system: false,
      author: { id: admin.id },
    })
    expect(await project.write({ status: status.name })).toMatchObject({
      isCompleted: true,
      resolution: 'fixed',
    })
  })

  test.each([
    [{ displayName: 'new ISSUE' }, 409],
    [{ displayName: 'Other', name: 'accepted_risk' }, 409],
    [{ displayName: '???' }, 400],
    [{ displayName: 'Red', color: 'url(x)' }, 400],
  ])('%o is refused', async (body, status) => {
    expect((await admin.call('createStatus', inProject(body))).status).toBe(status)
  })

  test('system statuses, and those in use, keep their meaning and stay', async () => {
    await project.write({ status: 'accepted_risk', draft: true })
    for (const statusName of ['fix_confirmed', 'accepted_risk']) {
      expect((await admin.call('deleteStatus', inProject(undefined, { statusName }))).status).toBe(
        409,
      )
      expect(
        (await admin.call('updateStatus', inProject({ resolution: null }, { statusName }))).status,
      ).toBe(409)
      expect(
        (await admin.ok('updateStatus', inProject({ color: '#123ABC' }, { statusName }))).color,
      ).toBe('#123abc')
    }
    await admin.ok('deleteStatus', inProject(undefined, { statusName: 'false_positive' }))
    expect(await namesIn(project)).not.toContain('false_positive')
  })

  test('a status is not deleted from under an issue that is getting it', async () => {
    const issue = await project.write()
    const responses = await Promise.all([
      admin.call('updateIssue', {
        params: { issueID: issue.id },
        body: { status: 'false_positive', comment: 'Not real' },
      }),
      admin.call('deleteStatus', inProject(undefined, { statusName: 'false_positive' })),
    ])
    expect([
      [200, 409],
      [400, 204],
    ]).toContainEqual(responses.map(({ status }) => status))
  })

  test('taking a place in the order swaps with its holder', async () => {
    await admin.ok('updateStatus', inProject({ listOrder: 4 }, { statusName: 'false_positive' }))
    expect((await namesIn(project)).slice(4)).toEqual(['false_positive', 'accepted_risk'])
  })

  test('a default status goes into new projects only', async () => {
    const { id } = await admin.ok('createStatusTemplate', { body: { displayName: 'In progress' } })
    await admin.ok('updateStatusTemplate', {
      params: { templateID: 'in_progress' },
      body: { listOrder: 4 },
    })
    const later = await newProject(admin)
    await admin.ok('deleteStatusTemplate', { params: { templateID: id } })
    expect(await namesIn(project)).not.toContain('in_progress')
    expect((await namesIn(later))[4]).toBe('in_progress')
    expect(
      (await admin.call('createStatusTemplate', { body: { displayName: 'Fix confirmed' } })).status,
    ).toBe(409)
  })
})
