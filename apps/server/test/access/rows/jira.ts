import { addIntegration, addJira } from '../../support/jira/connect.ts'
import { startJira } from '../../support/jira/index.ts'
import { onTestFinished } from 'vitest'

const newServer = ({ drydock, callers }) => addJira(drydock, callers.admin, 'CLOUD')

async function bareJira() {
  const jira = await startJira('CLOUD')
  onTestFinished(() => jira.stop())
  return { hostname: jira.url }
}

const onServer = (rest) => async (world) => ({
  params: { serverID: (await newServer(world)).server.id },
  ...rest,
})

async function integrated(world) {
  const known = await newServer(world)
  const { id } = await addIntegration(world.callers.admin, world.project, known)
  return { jira: known.jira, params: { integrationID: id } }
}

const onIntegration =
  (rest = () => ({})) =>
  async (world) => {
    const { jira, params } = await integrated(world)
    return { params, ...rest(world, jira) }
  }

async function exported(world) {
  const { params } = await integrated(world)
  const body = { issues: [world.issue.id, world.unassigned.id] }
  const results = await world.callers.admin.ok('exportToJira', { params, body })
  return results.map(({ exportRecord }) => ({ exportRecordID: exportRecord.id }))
}

const onRecord = (rest) => async (world) => ({ params: (await exported(world))[0], ...rest })

const COMMENT = { body: { body: 'Fixed' } }

function commentRow(rule, status, rest) {
  const build = (parent) => async (world) => {
    const records = await exported(world)
    const { id } = await world.callers.assignee.ok('createJiraComment', {
      params: records[0],
      ...COMMENT,
    })
    return { params: { ...records[parent], jiraCommentID: id }, ...rest }
  }
  return { rule, status, input: build(0), wrongParent: build(1) }
}

const forEditors = (rest) => ({ rule: 'projectEditors', reads: true, input: onIntegration(rest) })

export const jiraRows = {
  getJiraInfo: { rule: 'admins', input: async () => ({ body: await bareJira() }) },
  listJiraServers: { rule: 'admins' },
  createJiraServer: {
    rule: 'admins',
    status: 201,
    input: async () => ({ body: { name: 'Jira', ...(await bareJira()) } }),
  },
  getJiraServer: { rule: 'admins', input: onServer() },
  updateJiraServer: { rule: 'admins', input: onServer({ body: { name: 'Renamed' } }) },
  deleteJiraServer: { rule: 'admins', status: 204, input: onServer() },
  regenerateJiraServerToken: { rule: 'admins', input: onServer() },
  receiveJiraWebhook: {
    rule: 'everyone',
    status: 204,
    reads: true,
    input: async (world) => ({ params: { token: (await newServer(world)).server.token } }),
  },

  listIntegrations: { rule: 'projectStaff', input: ({ inProject }) => inProject() },
  createIntegration: {
    rule: 'admins',
    status: 201,
    input: async (world) => {
      const { jira, server } = await newServer(world)
      const data = { name: 'Tracker', serverID: server.id, ...jira.credentials }
      return world.inProject({ body: { integrationType: 'JIRA', data } })
    },
  },
  updateJiraIntegration: {
    rule: 'admins',
    input: onIntegration(() => ({ body: { name: 'New' } })),
  },
  deleteJiraIntegration: { rule: 'admins', status: 204, input: onIntegration() },
  getJiraMeta: { rule: 'admins', input: onIntegration() },

  previewJiraExport: forEditors(({ unassigned }) => ({ body: { issues: [unassigned.id] } })),
  exportToJira: forEditors(({ unassigned }) => ({ body: { issues: [unassigned.id] } })),
  searchJiraValues: forEditors(() => ({ query: { field: 'assignee' } })),
  searchJiraTasks: forEditors(),
  linkJiraTask: {
    ...forEditors(({ issue }, jira) => ({
      body: { issueID: issue.id, jiraIssueKey: jira.addTask('Known').key },
    })),
    status: 201,
  },
  unlinkJiraTask: { rule: 'issueEditors', status: 204, input: onRecord() },
  syncJiraIntegration: forEditors(),
  syncProjectIntegrations: {
    rule: 'projectEditors',
    reads: true,
    input: ({ inProject }) => inProject(),
  },

  listJiraComments: { rule: 'issueReaders', input: onRecord() },
  createJiraComment: { rule: 'issueWorkers', status: 201, reads: true, input: onRecord(COMMENT) },
  updateJiraComment: { ...commentRow('author', 200, COMMENT), reads: true },
  deleteJiraComment: commentRow('authorOrAdmin', 204),
  retryJiraComment: { ...commentRow('authorOrAdmin', 200), reads: true },
}
