// A task as Jira last showed it. The integration has no credentials, so nothing leaves the demo.
import { DEFAULT_JIRA_SETTINGS } from '@drydock/contracts'
import { ISSUES } from '../modules/issues/relation/index.ts'
import { hashToken, randomToken } from '../platform/secrets.ts'
import type { Act } from './seed-project.ts'

const HOSTNAME = 'https://jira.example.com'

export async function seedJiraTask(act: Act, projectId: string) {
  const { db, sql, clock } = act('admin', 2)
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
  const [issue] = await sql.query<[{ id: string }]>`
    SELECT id FROM ${ISSUES} i WHERE "projectId" = ${projectId}::uuid AND 'CVE-2099-10001' = ANY(cves)`
  await db.jiraExportRecord.create({
    data: {
      issueId: issue.id,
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
