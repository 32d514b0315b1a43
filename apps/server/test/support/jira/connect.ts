import { onTestFinished } from 'vitest'
import { newProject } from '../projects.ts'
import { startJira } from './index.ts'

export const MODES = ['CLOUD', 'DATA_CENTER']
export const ALLOW_STAND_IN = { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' }

export const SETTINGS = {
  projectKey: 'SEC',
  issueTypeID: '10004',
  fields: { customfield_1: '1' },
  priorities: { critical: '1', high: '2' },
  reverseSync: true,
  statusMapping: { 5: 'retest_required', 6: 'retest_required' },
  commentSync: true,
}

/** A stand-in that is known as a server. Both go at the end of the test. */
export async function addJira(drydock, admin, mode) {
  const jira = await startJira(mode, drydock.ctx.clock.now)
  const server = await admin.ok('createJiraServer', { body: { name: 'Jira', hostname: jira.url } })
  jira.webhookUrl = drydock.url + new URL(server.webhookUrl).pathname
  onTestFinished(async () => {
    await drydock.ctx.db.jiraServer.deleteMany({ where: { id: server.id } })
    await jira.stop()
  })
  return { jira, server }
}

export async function addIntegration(admin, project, { jira, server }, settings = SETTINGS) {
  const data = { name: 'Tracker', serverID: server.id, ...jira.credentials }
  const { id } = await admin.ok('createIntegration', {
    params: project.params,
    body: { integrationType: 'JIRA', data },
  })
  return admin.ok('updateJiraIntegration', { params: { integrationID: id }, body: { settings } })
}

/** A project with an integration that is ready, and shorthands for what tests do with it. */
export async function connectProject(drydock, mode, { settings, team } = {}) {
  const admin = await drydock.bot('admin')
  const project = await newProject(admin, team)
  const { jira, server } = await addJira(drydock, admin, mode)
  const integration = await addIntegration(
    admin,
    project,
    { jira, server },
    { ...SETTINGS, ...settings },
  )
  const params = { integrationID: integration.id }
  const send = (issues, rest) => admin.ok('exportToJira', { params, body: { issues, ...rest } })

  return {
    admin,
    project,
    jira,
    server,
    params,
    send,
    sync: () => admin.ok('syncJiraIntegration', { params }),
    configure: (changes) =>
      admin.ok('updateJiraIntegration', { params, body: { settings: changes } }),
    health: async () => (await admin.ok('listIntegrations', { params: project.params }))[0],
    catchUp: async () => {
      await drydock.ctx.transaction(() => drydock.ctx.jobs.runSoon('catch-up-with-jira'))
      await drydock.drainJobs()
    },
    /** A new issue with its task. */
    exported: async (body) => {
      const issue = await project.write(body)
      const [{ exportRecord: record }] = await send([issue.id])
      return {
        issue,
        record,
        task: jira.task(record.metaData.jiraIssueKey),
        thread: { exportRecordID: record.id },
        status: async () => (await project.read(issue)).status,
        current: async () => (await project.read(issue)).exportRecords[0],
      }
    },
  }
}
