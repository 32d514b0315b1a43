// The demo's task, as Jira last showed it. Its integration has no credentials, so nothing leaves.
import { DEFAULT_JIRA_SETTINGS } from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { hashToken, randomToken } from '../../../platform/secrets.ts'

const HOSTNAME = 'https://jira.example.com'

interface SampleTask {
  projectId: string
  issueId: string
  integrationName: string
  comment: string
}

export async function addSampleTask(
  { db, clock }: Context,
  { projectId, issueId, integrationName, comment }: SampleTask,
) {
  const created = clock.now()
  const server = await db.jiraServer.create({
    data: {
      name: 'Company Jira',
      hostname: HOSTNAME,
      isCloud: false,
      tokenHash: hashToken(randomToken()),
      created,
    },
  })
  const integration = await db.jiraIntegration.create({
    data: {
      projectId,
      serverId: server.id,
      name: integrationName,
      authType: 'TOKEN',
      username: '',
      settings: DEFAULT_JIRA_SETTINGS,
      created,
    },
  })
  await db.jiraExportRecord.create({
    data: {
      issueId,
      integrationId: integration.id,
      hostname: HOSTNAME,
      taskId: '10412',
      taskKey: 'ORD-412',
      statusName: 'In Progress',
      statusCategory: 'indeterminate',
      created,
      comments: {
        create: {
          author: 'Demo Engineer',
          body: comment,
          status: 'SYNCED',
          externalId: '20981',
          created,
          updated: created,
        },
      },
    },
  })
}
