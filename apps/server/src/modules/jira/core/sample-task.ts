// The demo's task, as Jira last showed it. Its integration has no credentials, so nothing leaves.
import { DEFAULT_JIRA_SETTINGS } from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { hashToken, randomToken } from '../../../platform/secrets.ts'

const HOSTNAME = 'https://jira.example.com'

export async function addSampleTask({ db, clock }: Context, projectId: string, issueId: string) {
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
      name: 'Orders backlog',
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
          body: 'The upgrade is in review, and goes out with the next release.',
          status: 'SYNCED',
          externalId: '20981',
          created,
          updated: created,
        },
      },
    },
  })
}
