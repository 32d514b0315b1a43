import { ISSUES } from '../modules/issues/relation/index.ts'
import { addSampleTask } from '../modules/jira/core/index.ts'
import type { Act } from './seed-project.ts'

export async function seedJiraTask(act: Act, projectId: string) {
  const admin = act('admin', 2)
  const [exploited] = await admin.sql.query<[{ id: string }]>`
    SELECT id FROM ${ISSUES} i WHERE "projectId" = ${projectId}::uuid AND 'CVE-2099-10001' = ANY(cves)`
  await addSampleTask(admin, {
    projectId,
    issueId: exploited.id,
    integrationName: 'Orders backlog',
    comment: 'The upgrade is in review, and goes out with the next release.',
  })
}
