import { describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { ALLOW_STAND_IN, connectProject, MODES } from '../support/jira/connect.ts'

const drydock = useDrydock(ALLOW_STAND_IN)

describe.each(MODES)('%s', (mode) => {
  test('a move comes back once, as external, and spares a later verdict', async () => {
    const { project, jira, exported, sync } = await connectProject(drydock, mode)
    const { issue, task, status, current } = await exported()
    jira.move(task, 'In Progress')
    jira.move(task, 'Resolved')
    const events = await jira.deliver(jira.events.splice(0).toReversed())
    expect((await current()).metaData.status).toBe('Resolved')
    expect((await project.read(issue)).statusHistory).toMatchObject([
      { newValue: 'retest_required', source: 'external', author: null, comment: 'SEC-1: Resolved' },
    ])

    await project.change(issue, { status: 'fix_unconfirmed' })
    await jira.deliver(events)
    jira.rename(task, 'Reworded')
    await jira.deliver()
    jira.rename(task, 'Reworded again')
    expect(await sync()).toMatchObject({ checked: 1, changed: 0 })
    jira.move(task, 'Closed')
    await jira.deliver()
    jira.rename(task, 'Closed and reworded')
    await sync()
    expect(await status()).toBe('fix_unconfirmed')

    jira.move(task, 'In Progress')
    jira.move(task, 'Resolved')
    await jira.deliver()
    expect(await status()).toBe('retest_required')
  })

  test('without webhooks, both sync calls and the catch-up converge', async () => {
    const { admin, project, jira, exported, sync, catchUp } = await connectProject(drydock, mode)
    const all = [await exported(), await exported(), await exported(), await exported()]
    jira.move(all[0].task, 'Resolved')
    expect(await sync()).toEqual({ checked: 4, changed: 1, errors: [] })
    jira.move(all[1].task, 'Resolved')
    expect(await admin.ok('syncProjectIntegrations', project)).toMatchObject({ changed: 1 })
    jira.requests.length = 0
    await catchUp()
    expect(jira.requests.filter((route) => route.includes('/issue/'))).toEqual([])

    jira.deleteTask(all[2].task)
    jira.move(all[3].task, 'Closed')
    await catchUp()
    expect(await project.names({ status: ['retest_required'] })).toHaveLength(3)
    expect((await all[2].current()).metaData.missing).toBe(true)
  })

  test('an expired token shows on the integration, and marks no task as missing', async () => {
    const { admin, project, jira, params, exported, catchUp, health } = await connectProject(
      drydock,
      mode,
    )
    const { task, current, status } = await exported()
    jira.move(task, 'Resolved')
    jira.token = 'renewed'
    await catchUp()
    expect((await health()).lastError).toMatch('token may have expired')
    expect((await admin.ok('syncProjectIntegrations', project)).errors).toHaveLength(1)
    expect((await admin.call('searchJiraTasks', { params })).body.code).toBe('jira_credentials')
    expect((await current()).metaData.missing).toBe(false)

    await admin.ok('updateJiraIntegration', { params, body: { token: 'renewed' } })
    await catchUp()
    expect([await status(), (await health()).lastError]).toEqual(['retest_required', null])
  })
})

test('a move that is learnt of late gives way to a verdict made since, but a new one does not', async () => {
  const { project, jira, exported, sync } = await connectProject(drydock, 'CLOUD')
  const { issue, task, status } = await exported()
  jira.move(task, 'Resolved')
  drydock.setTime('2026-03-01T13:00:00Z')
  await project.change(issue, { status: 'fix_unconfirmed' })
  drydock.setTime('2026-03-01T14:00:00Z')
  jira.addComment(task, 'This changes the task, but does not move it')
  await sync()
  await jira.deliver()
  expect(await status()).toBe('fix_unconfirmed')

  drydock.setTime('2026-03-01T15:00:00Z')
  jira.move(task, 'In Progress')
  jira.move(task, 'Resolved')
  jira.rename(task, 'Only this event arrives')
  await jira.deliver(jira.events.slice(-1))
  await sync()
  expect(await status()).toBe('retest_required')
})

test('a task that moved before reverse sync was on is followed at the next sync', async () => {
  const settings = { reverseSync: false }
  const { jira, exported, sync, configure } = await connectProject(drydock, 'CLOUD', { settings })
  const { task, status } = await exported()
  jira.move(task, 'Resolved')
  await jira.deliver()
  expect(await status()).toBe('new_issue')
  await configure({ reverseSync: true })
  expect([(await sync()).changed, await status()]).toEqual([1, 'retest_required'])
})

test("events about an unknown task, or another server's task of the same id, are ignored", async () => {
  const ours = await connectProject(drydock, 'CLOUD')
  const { jira } = await connectProject(drydock, 'DATA_CENTER')
  const { task, status } = await ours.exported()
  const namesake = jira.addTask('Unrelated')
  expect(namesake.id).toBe(task.id)
  drydock.setTime('2026-03-01T13:00:00Z')
  jira.move(namesake, 'Resolved')
  await jira.deliver()
  await ours.jira.deliver([
    {},
    { webhookEvent: 'jira:issue_updated', issue: { id: task.id, fields: 1 } },
  ])
  expect(await status()).toBe('new_issue')
})

test('a passing server error is tried again, and a lasting one is shown', async () => {
  const { admin, jira, params, exported, sync, health } = await connectProject(
    drydock,
    'DATA_CENTER',
  )
  await exported()
  jira.fail(/search/, { status: 502, html: '<h1>Bad gateway</h1>' })
  expect((await sync()).checked).toBe(1)
  jira.fail(/search/, { status: 503, html: '<h1>Down</h1>', times: 3 })
  expect((await admin.call('syncJiraIntegration', { params })).status).toBe(400)
  expect((await health()).lastError).toBe('Jira answered 503, and gave no reason.')
})

test('events and syncs that arrive together count once', async () => {
  const { project, jira, exported, sync } = await connectProject(drydock, 'DATA_CENTER')
  const { issue, task } = await exported()
  jira.move(task, 'Resolved')
  jira.addComment(task, 'Done')
  const events = [...jira.events, ...jira.events]
  await Promise.all([sync(), sync(), ...events.map((event) => jira.deliver([event]))])
  expect(await project.read(issue)).toMatchObject({
    statusHistory: [{ newValue: 'retest_required' }],
    exportRecords: [{ comments: [{ body: 'Done' }] }],
  })
})
