// Replays what real Jira sites have sent.
import { expect, test } from 'vitest'
import { useDrydock } from '../../apps/server/test/support/drydock.ts'
import { ALLOW_STAND_IN, connectProject } from '../../apps/server/test/support/jira/connect.ts'
import { readSample } from '../support/samples.ts'

const drydock = useDrydock(ALLOW_STAND_IN)

const sample = (name) => JSON.parse(readSample('jira', `${name}.json`))
const modeOf = (name) => (name.includes('cloud') ? 'CLOUD' : 'DATA_CENTER')

/** Links a new issue to a task of this id, before any of the recordings, and replays these. */
async function replay(taskId, ...names) {
  drydock.setTime('2019-01-01T00:00:00Z')
  const settings = { statusMapping: { 5: 'retest_required', 10002: 'retest_required' } }
  const { admin, project, jira, params } = await connectProject(drydock, modeOf(names[0]), {
    settings,
  })
  const issue = await project.write()
  const task = jira.addTask('Recorded', { id: taskId })
  await admin.ok('linkJiraTask', { params, body: { issueID: issue.id, jiraIssueKey: task.key } })
  const events = names.map((name) => sample(`webhook-${name}`))
  // Data Center is asked about each comment that it tells of.
  for (const { comment } of events)
    if (comment && !jira.isCloud)
      jira.fail(new RegExp(`^GET .*/${taskId}/comment/${comment.id}$`), {
        status: 200,
        json: comment,
      })
  await jira.deliver(events)
  const { statusHistory, exportRecords } = await project.read(issue)
  return { statusHistory, ...exportRecords[0] }
}

test.each([
  ['cloud-status-changed', '10040', 'TES-41', 'Done'],
  ['server-status-changed', '10300', 'TES-4', 'Resolved'],
])('%s moves the issue once', async (name, taskId, jiraIssueKey, status) => {
  expect(await replay(taskId, name, name)).toMatchObject({
    statusHistory: [{ newValue: 'retest_required', source: 'external' }],
    metaData: { jiraIssueKey, status },
  })
})

test.each([
  [['cloud-comment-created'], '10040', 'Added a comment'],
  [['cloud-comment-created', 'cloud-comment-updated'], '10040', 'Added a comment, then edited it'],
  [['cloud-comment-updated', 'cloud-comment-created'], '10040', 'Added a comment, then edited it'],
  [['server-comment-created'], '10013', 'unik'],
  [['server-issue-commented'], '10231', 'This is a test comment. We should act on it right away.'],
])('%j gives one comment', async (names, taskId, body) => {
  expect((await replay(taskId, ...names, ...names)).comments).toMatchObject([
    { body, type: 'JIRA', author: expect.stringMatching(/^Sample User/) },
  ])
})

test('a deleted comment goes', async () => {
  const { admin, project, jira, params } = await connectProject(drydock, 'CLOUD')
  const event = sample('webhook-cloud-comment-deleted')
  const task = jira.addTask('Recorded', { id: event.issue.id })
  jira.addComment(task, event.comment.body, { id: event.comment.id })
  const issue = await project.write()
  const body = { issueID: issue.id, jiraIssueKey: task.key }
  expect((await admin.ok('linkJiraTask', { params, body })).comments).toHaveLength(1)
  await jira.deliver([event])
  expect((await project.read(issue)).exportRecords[0].comments).toEqual([])
})

test('a deleted task is marked', async () => {
  expect((await replay('10303', 'cloud-issue-deleted')).metaData.missing).toBe(true)
})

test('the replies of Cloud to a creation, a read and a comment are understood', async () => {
  const { admin, project, jira, send } = await connectProject(drydock, 'CLOUD')
  const [created, read, comment] = ['issue-create-201', 'issue-get-v2', 'comment-create-201'].map(
    (name) => sample(`cloud-${name}`),
  )
  jira.fail(/serverInfo/, { status: 200, json: sample('cloud-serverinfo') })
  jira.fail(/^POST api\/2\/issue$/, { status: 201, json: created })
  jira.fail(/^GET api\/2\/issue\/\d+$/, { status: 200, json: read })
  jira.fail(/^POST .*\/comment$/, { status: 201, json: comment })

  expect((await admin.ok('getJiraInfo', { body: { hostname: jira.url } })).deploymentType).toBe(
    'CLOUD',
  )
  const [{ exportRecord }] = await send([(await project.write()).id])
  expect(exportRecord.metaData).toMatchObject({
    jiraIssueID: created.id,
    status: read.fields.status.name,
  })
  const params = { exportRecordID: exportRecord.id }
  expect(await admin.ok('createJiraComment', { params, body: { body: 'Hello' } })).toMatchObject({
    status: 'SYNCED',
    externalID: comment.id,
  })
})

const USUAL = { Assignee: 'SEARCH_USER', Labels: 'ARRAY', Priority: 'ENUM' }
const OF_CLOUD = {
  ...USUAL,
  Components: 'ARRAY',
  'Epic Link': 'SEARCH_EPIC',
  'Fix versions': 'ARRAY',
  'Linked Issues': 'UNSUPPORTED',
}

test.each([
  ['cloud-createmeta-legacy', { ...OF_CLOUD, Parent: 'SEARCH_EPIC' }],
  [
    'server-createmeta-legacy',
    { ...USUAL, 'Due Date': 'DATE', Reporter: 'SEARCH_USER', 'Time Tracking': 'UNSUPPORTED' },
  ],
  [
    'cloud-createmeta-legacy-many-fields',
    {
      ...OF_CLOUD,
      Sprint: 'SEARCH_SPRINT',
      'Favorite Food': 'STRING',
      'Sample - Checkbox': 'ARRAY',
      'Sample - Date Picker': 'DATE',
      'Sample - Date Time Picker': 'DATE',
      'Sample - Labels': 'ARRAY',
      'Sample - Number Field': 'STRING',
      'Sample - Radio Buttons': 'ENUM',
      'Sample - Select List 1': 'UNSUPPORTED',
      'Sample - Select List 2': 'ARRAY',
      'Sample - Select List 3': 'ENUM',
      'Sample - URL Field': 'STRING',
      'Sample - User Picker': 'SEARCH_USER',
      'Text Field 1': 'STRING',
      'Text Field 2': 'STRING',
    },
  ],
])('%s gives each field its type', async (name, types) => {
  const { admin, jira, params } = await connectProject(drydock, modeOf(name))
  jira.oldCreateMeta = sample(name)
  const [{ key, issuetypes }] = jira.oldCreateMeta.projects
  jira.projects.push({ key, name: key })
  const query = { projectKey: key, issueTypeID: issuetypes[0].id }
  const { fields, priorities } = await admin.ok('getJiraMeta', { params, query })
  expect(Object.fromEntries(fields.map((field) => [field.name, field.type]))).toEqual(types)
  expect(priorities.map((priority) => priority.name)).toEqual([
    'Highest',
    'High',
    'Medium',
    'Low',
    'Lowest',
  ])
})
