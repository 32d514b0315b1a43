import { describe, expect, onTestFinished, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { attach, PNG, say } from '../support/files.ts'
import { addIntegration, ALLOW_STAND_IN, connectProject, MODES } from '../support/jira/connect.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock(ALLOW_STAND_IN)

const CREATE = /^POST api\/2\/issue$/
const statesOf = (results) => results.map(({ state }) => state)

describe.each(MODES)('%s', (mode) => {
  test('an issue becomes a task with its text, screenshots, priority and deadline', async () => {
    const { admin, project, jira, params, send } = await connectProject(drydock, mode)
    const issue = await project.write({
      name: 'SQL injection',
      totalScore: 4,
      assets: [{ hostname: 'shop.example.com' }],
    })
    const shot = await attach(admin, issue, PNG, 'the shot.png')
    await attach(admin, issue, PNG, 'the shot.png')
    await attach(admin, issue, 'not an image')
    const note = await say(admin, issue, { text: 'between us', internal: true })
    await admin.ok('addMessageFile', {
      params: { issueID: issue.id, messageID: note.id },
      file: { content: PNG, name: 'internal.png' },
    })
    const description = `It is **bad**.\n\n![](/api/files/${shot.id}/)`
    await project.change(issue, { sla: '2026-03-20', data: { description } })

    const {
      issues: [shown],
    } = await admin.ok('previewJiraExport', { params, body: { issues: [issue.id] } })
    const [result] = await send([issue.id])
    const [task] = jira.tasks
    expect(task.fields).toMatchObject({
      summary: 'SQL injection',
      description: shown.description,
      priority: { id: '1' },
      duedate: '2026-03-20',
      customfield_1: { id: '1' },
    })
    expect(shown.description).toContain(`/projects/${project.id}/issues/${issue.id}]`)
    expect(shown.description).toContain(
      'h2. Description\nIt is *bad*.\n\n!the-shot.png!\n\nh2. Assets\n* shop.example.com',
    )
    expect(task.attachments.map(({ filename }) => filename)).toEqual(shown.attachments)
    expect(task.attachments.map(({ content }) => content)).toEqual([PNG, PNG])
    expect(JSON.stringify(task)).not.toMatch(/between us|internal\.png/)
    expect(result.state).toBe('SUCCESS')
    expect((await project.read(issue)).exportRecords).toEqual([result.exportRecord])
    expect(result.exportRecord.metaData).toMatchObject({
      jiraIssueUrl: `${jira.url}/browse/SEC-1`,
      status: 'To Do',
    })
  })

  test('values of every type are found and accepted, in common or for one issue', async () => {
    const { admin, project, jira, params, send } = await connectProject(drydock, mode)
    const epic = jira.addTask('Pentest findings', { typeId: '10003' })
    jira.addTask('Pentest kick-off')
    const find = (field, query) => admin.ok('searchJiraValues', { params, query: { field, query } })
    const [user] = await find('assignee', 'dev')
    const epics = await find('SEARCH_EPIC', 'pent')
    expect(epics).toEqual([{ id: epic.key, name: 'SEC-1 Pentest findings' }])
    expect((await find('customfield_4', '')).map(({ name }) => name)).toEqual([
      'Sprint 8',
      'Hardening',
    ])

    const fields = {
      assignee: user,
      [mode === 'CLOUD' ? 'parent' : 'customfield_5']: epics[0],
      labels: ['security', 'two words'],
      components: ['2'],
      customfield_2: '2.5',
      customfield_3: '2026-02-01',
      customfield_4: '8',
    }
    const [one, other] = [await project.write(), await project.write()]
    const own = {
      issueID: other.id,
      summary: 'Reworded',
      fields: { customfield_1: 'Platform', labels: [] },
    }
    expect(statesOf(await send([one.id, own], { fields }))).toEqual(['SUCCESS', 'SUCCESS'])
    const [first, second] = jira.tasks.slice(2).map((task) => task.fields)
    expect(Object.keys(first)).toEqual(expect.arrayContaining(Object.keys(fields)))
    expect(first).toMatchObject({
      labels: ['security', 'two-words'],
      customfield_2: 2.5,
      customfield_4: 8,
    })
    expect(second).toMatchObject({ summary: 'Reworded', customfield_1: { id: '2' } })
    expect(second.labels).toBeUndefined()
  })

  test('each issue has its own outcome, and a retry does only what is left', async () => {
    const { admin, project, jira, send } = await connectProject(drydock, mode)
    const [refused, heavy, draft, fine] = [
      await project.write(),
      await project.write(),
      await project.write({ draft: true }),
      await project.write(),
    ]
    await attach(admin, heavy, Buffer.concat([PNG, Buffer.alloc(jira.uploadLimit)]), 'large.png')
    await attach(admin, heavy, PNG, 'small.png')
    const results = await send([
      { issueID: refused.id, fields: { customfield_1: '' } },
      heavy.id,
      draft.id,
      fine.id,
    ])
    expect(results.map(({ state, reason }) => [state, reason])).toEqual([
      ['FAILED', 'Jira answered 400: customfield_1: Team is required.'],
      ['ATTACHMENT_FAILED', 'large.png: Jira answered 413: The file is too large.'],
      ['FAILED', 'A draft stays in Drydock. Publish it first.'],
      ['SUCCESS', null],
    ])
    expect(results[1].exportRecord.metaData.attachmentsOwed).toBe(true)
    jira.uploadLimit = Infinity
    expect(statesOf(await send([refused.id, heavy.id, fine.id]))).toEqual(Array(3).fill('SUCCESS'))
    expect(jira.tasks.map(({ attachments }) => attachments.length)).toEqual([2, 0, 0])
  })

  test.each([
    ['a dropped connection', { drop: true }],
    ["a proxy's error page", { status: 504, html: '<h1>Gateway timeout</h1>' }],
  ])('after %s the task that Jira made is found', async (_, fault) => {
    const { project, jira, send, exported } = await connectProject(drydock, mode, {
      settings: { projectKey: 'INT' },
    })
    for (let others = 0; others < 3; others++) await exported()
    jira.fail(CREATE, { ...fault, afterwards: true })
    const [result] = await send([(await project.write()).id])
    expect(result.exportRecord.metaData.jiraIssueKey).toBe('INT-4')
    expect(jira.tasks).toHaveLength(4)
  })

  test('an existing task is found, linked and unlinked', async () => {
    const { admin, project, jira, params } = await connectProject(drydock, mode)
    const [task, another, foreign] = [
      jira.addTask('Escape the search box'),
      jira.addTask('Other'),
      jira.addTask('Search', { project: 'OPS' }),
    ]
    jira.addComment(task, 'Known since May')
    const keys = async (query) =>
      (await admin.ok('searchJiraTasks', { params, query: { query } })).map(({ key }) => key)
    expect([await keys('"[sear'), await keys('sec-2'), await keys(foreign.key)]).toEqual([
      [task.key],
      [another.key],
      [],
    ])

    const issue = await project.write()
    const link = ({ key }, { id } = issue) =>
      admin.call('linkJiraTask', { params, body: { issueID: id, jiraIssueKey: key } })
    expect((await link(foreign)).status).toBe(400)
    expect((await link(task, await project.write({ draft: true }))).status).toBe(409)
    const { body: record } = await link(task)
    expect(record).toMatchObject({
      metaData: { status: 'To Do' },
      comments: [{ body: 'Known since May' }],
    })
    expect((await link(another)).body.detail).toMatch('Only one Jira task')
    await admin.ok('unlinkJiraTask', { params: { exportRecordID: record.id } })
    expect((await link(another)).status).toBe(201)
  })
})

test('a double click makes one task', async () => {
  const { project, jira, send } = await connectProject(drydock, 'CLOUD')
  const { id } = await project.write()
  const results = await Promise.all([send([id, id]), send([id]), send([id])])
  expect(statesOf(results.flat())).toEqual(Array(4).fill('SUCCESS'))
  expect(jira.tasks).toHaveLength(1)
})

test('after a timeout nothing is made twice, even while the search lags', async () => {
  const { project, jira, send, catchUp, health } = await connectProject(drydock, 'CLOUD')
  const issue = await project.write()
  const { config } = drydock.ctx
  const usual = config.jiraTimeoutSeconds
  const restore = () => void (config.jiraTimeoutSeconds = usual)
  onTestFinished(restore)
  config.jiraTimeoutSeconds = 2
  jira.searchLags = true
  jira.fail(CREATE, { hang: true, afterwards: true, meanwhile: restore })
  expect((await send([issue.id]))[0].reason).toMatch('did not answer in time')
  expect((await health()).lastError).toMatch('did not answer in time')
  expect((await send([issue.id]))[0].reason).toMatch('has not confirmed')

  jira.tasks[0].isUnindexed = false
  await catchUp()
  expect((await project.read(issue)).exportRecords).toMatchObject([
    { metaData: { jiraIssueKey: 'SEC-1' } },
  ])
  expect(jira.tasks).toHaveLength(1)
})

test('a creation that never happened is repeated once the doubt has passed', async () => {
  const { project, jira, send } = await connectProject(drydock, 'DATA_CENTER')
  const { id } = await project.write()
  jira.fail(CREATE, { status: 500, json: { errorMessages: ['Internal error'] } })
  expect((await send([id]))[0].reason).toBe('Jira answered 500: Internal error')
  expect(statesOf(await send([id]))).toEqual(['FAILED'])
  drydock.setTime('2026-03-01T12:10:00Z')
  expect(statesOf(await send([id]))).toEqual(['SUCCESS'])
  expect(jira.tasks).toHaveLength(1)
})

test('a short Retry-After is waited out, and a long one stops all requests', async () => {
  const { project, jira, send, health } = await connectProject(drydock, 'CLOUD')
  const ids = [(await project.write()).id, (await project.write()).id, (await project.write()).id]
  const arrivals = []
  const meanwhile = () => arrivals.push(performance.now())
  jira.fail(CREATE, { status: 429, headers: { 'retry-after': '0' }, meanwhile })
  jira.fail(CREATE, { afterwards: true, meanwhile })
  expect(statesOf(await send(ids.slice(0, 1)))).toEqual(['SUCCESS'])
  // A second, less what a timer may be early.
  expect(arrivals[1] - arrivals[0]).toBeGreaterThan(950)

  jira.fail(CREATE, { status: 429, headers: { 'retry-after': '120' } })
  expect(statesOf(await send(ids))).toEqual(['SUCCESS', 'FAILED', 'FAILED'])
  jira.requests.length = 0
  expect((await send(ids))[1].reason).toBe('Jira is limiting requests. Try again in 120 s.')
  expect(jira.requests).toEqual([])
  drydock.setTime('2026-03-01T12:02:00Z')
  expect(statesOf(await send(ids))).toEqual(Array(3).fill('SUCCESS'))
  expect(await health()).toMatchObject({ lastError: null, lastSuccess: '2026-03-01T12:02:00.000Z' })
})

test("long text is cut to Jira's limits, and a field that the screen lacks is left out", async () => {
  const settings = { issueTypeID: '10001', fields: {}, priorities: {} }
  const { exported } = await connectProject(drydock, 'CLOUD', { settings })
  const data = { description: `\`\`\`\n${'x'.repeat(40_000)}\n\`\`\`` }
  const { task } = await exported({ name: '😀'.repeat(200), totalScore: 4, data })
  expect(task.fields.summary).toBe(`${'😀'.repeat(127)}…`)
  expect(task.fields.description).toMatch(
    /^\[Issue 1 in Drydock\|.*x…\n\{noformat\}\n\n_Cut to fit/s,
  )
})

test('an export takes at most 50 issues, all of its own project', async () => {
  const { admin, jira, params } = await connectProject(drydock, 'CLOUD')
  const { id } = await (await newProject(admin)).write()
  const statusOf = async (issues) =>
    (await admin.call('exportToJira', { params, body: { issues } })).status
  expect([await statusOf([id]), await statusOf(Array(51).fill(id))]).toEqual([404, 400])
  expect(jira.tasks).toEqual([])
})

test('links outlive their integration, and a new one takes them over', async () => {
  const { admin, project, jira, server, params, exported } = await connectProject(drydock, 'CLOUD')
  const { issue, record, current } = await exported()
  await admin.ok('deleteJiraIntegration', { params })
  expect(await current()).toMatchObject({ integrationExists: false, metaData: record.metaData })
  const { id } = await addIntegration(admin, project, { jira, server })
  await admin.ok('exportToJira', { params: { integrationID: id }, body: { issues: [issue.id] } })
  expect(await current()).toMatchObject({ id: record.id, integrationID: id })
  expect(jira.tasks).toHaveLength(1)
})

test("another server's export is waited for, and taken over if that server has died", async () => {
  const { project, jira, send, exported } = await connectProject(drydock, 'CLOUD')
  const { issue, record } = await exported()
  // As it is between Jira's creation of the task and the storing of its answer.
  await drydock.ctx.db.jiraExportRecord.update({
    where: { id: record.id },
    data: { taskId: null, taskKey: null, claimedUntil: new Date('2026-03-01T12:10:00Z') },
  })
  expect((await send([issue.id]))[0].reason).toMatch('is being exported')
  expect((await project.read(issue)).exportRecords).toEqual([])
  drydock.setTime('2026-03-01T12:30:00Z')
  expect((await send([issue.id]))[0].exportRecord.metaData.jiraIssueKey).toBe('SEC-1')
  expect(jira.tasks).toHaveLength(1)
})

test('the preview of a filter lists 50 issues, first those that have no task', async () => {
  const { admin, project, params, exported } = await connectProject(drydock, 'CLOUD')
  await exported()
  for (let count = 0; count < 50; count++) await project.write()
  const { total, issues } = await admin.ok('previewJiraExport', { params, body: { filter: {} } })
  expect([total, issues.length, issues[0].number]).toEqual([51, 50, 2])
})
