// Brings tasks into line with their issues: at once after a change, and at each catch-up.
import { hasFeature } from '../../../../access/license.ts'
import type { Context } from '../../../../platform/context.ts'
import { AppError } from '../../../../platform/errors.ts'
import { inProjectsWith, subscriber } from '../../../../platform/jobs.ts'
import { skipUnlessOutage, type JiraClient } from '../../client/index.ts'
import { sendComment } from '../comments/send.ts'
import { withClaimedRecord } from '../export/create-once.ts'
import { withJira, type Integration } from '../integration.ts'
import { isLinked } from '../record.ts'
import { followsIssues } from '../stored-settings.ts'
import { findFollowing } from './followed.ts'
import { followStage } from './move-task.ts'
import { writePlaceComment } from './place-comment.ts'

const FOLLOWED_FIELDS = new Set(['status', 'assets', 'acceptedPlaces'])

export async function followIssues(ctx: Context, jira: JiraClient, integration: Integration) {
  if (!followsIssues(integration.settings)) return
  const records = ctx.db.jiraExportRecord
  const behind = await records.findMany({
    where: { integrationId: integration.id, unfollowed: { gt: 0 }, missing: false },
    select: { issueId: true },
    orderBy: { id: 'asc' },
  })
  for (const { issueId } of behind) {
    await withClaimedRecord(ctx, integration, issueId, async (record) => {
      if (!isLinked(record)) return
      // The comment comes first, since a workflow may allow none on a closed task.
      const commentId = await writePlaceComment(ctx, record)
      if (commentId) await sendComment(ctx, jira, integration, record, commentId)
      await followStage(ctx, jira, integration, record)
      await records.updateMany({
        where: { id: record.id, unfollowed: record.unfollowed },
        data: { unfollowed: 0 },
      })
    }).catch(skipUnlessOutage)
  }
}

const followChanges = subscriber(
  'follow-issues-in-jira',
  ['issues.changed'],
  async (ctx, { projectId, details }) => {
    for (const integration of await findFollowing(ctx, projectId)) {
      const count = await ctx.sql.execute`
        UPDATE jira_export_records SET unfollowed = unfollowed + 1
        WHERE "integrationId" = ${integration.id}::uuid AND "issueId" = ANY(${details.issueIds}::uuid[])
          AND "followedStage" IS NOT NULL`
      if (count === 0 || !(await hasFeature(ctx, 'jira'))) continue
      // While Jira is down or outbound traffic is on hold, the rest is left to the catch-up.
      await withJira(ctx, integration, (jira) => followIssues(ctx, jira, integration)).catch(
        (error: unknown) => {
          if (!(error instanceof AppError)) throw error
        },
      )
    }
  },
  ({ details }) => details.fields.some((field) => FOLLOWED_FIELDS.has(field)),
)

export const followIssuesInJira = inProjectsWith('jira_integrations', followChanges)
