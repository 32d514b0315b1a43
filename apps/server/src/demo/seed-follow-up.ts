import { addDays, dayOf, IssueSchemaInput } from '@drydock/contracts'
import { completeSchema, storeSchema } from '../modules/issues/custom-fields/index.ts'
import { copyProject } from '../modules/projects/copy/index.ts'
import type { Act } from './seed-project.ts'

/** The next test of the wallet. What was left open waits there as drafts, which need a review. */
export async function seedFollowUp(act: Act, originalId: string) {
  const lead = act('lead', 0)
  const startDate = addDays(dayOf(lead.clock.now()), -2)
  const projectId = await copyProject(lead, originalId, {
    projectData: {
      name: 'Mobile retest',
      description: 'Follow-up of the Android wallet’s test, starting from what it left open.',
      startDate,
      completionDate: addDays(startDate, 10),
      reviewRequired: true,
      riskApprovalRequired: true,
    },
    withTeam: true,
    withIssues: true,
  })
  const additionalFieldsSettings = [
    { name: 'Build', type: 'text', allowedValues: ['Debug', 'Release'] },
    { name: 'Notes for the retest', type: 'text_md', hidden: true },
  ]
  await storeSchema(
    lead,
    projectId,
    completeSchema(IssueSchemaInput.parse({ additionalFieldsSettings })),
  )
}
