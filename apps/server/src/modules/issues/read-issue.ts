import { assetValues, dayOf, type Grant, type Issue } from '@drydock/contracts'
import { issueNotFound, type IssueScope } from '../../access/scopes.ts'
import { visibleMessages } from '../../access/visibility.ts'
import type { Context } from '../../platform/context.ts'
import { PREPARED } from '../../platform/database/prepared.ts'
import { sql } from '../../platform/database/sql.ts'
import { readCalendar } from '../../platform/settings.ts'
import { readSharing } from '../convey/index.ts'
import { listAttachments } from '../files/index.ts'
import { readExportRecords } from '../jira-records/index.ts'
import { userSummarySql } from '../users/index.ts'
import type { IssueContent, ListedRow } from './model.ts'
import { presentIssueSummary } from './present.ts'
import { readHistory } from './read-history.ts'

/** Most issues have few of these, and asking here spares a query for each. */
type Extras = Record<'hasFiles' | 'hasMessages' | 'isExported' | 'isShared', boolean>

type FullRow = ListedRow & Pick<IssueContent, 'data' | 'assets'> & Extras & Pick<Issue, 'author'>

export const readAssignees = ({ db }: Context, issueId: string) => db.$queryRaw<Grant[]>`
  ${PREPARED} SELECT g.*, ${userSummarySql(sql`g."userId"`)} AS "user" FROM grants g
  WHERE g."issueId" = ${issueId}::uuid ORDER BY (SELECT "loginKey" FROM users WHERE id = g."userId")`

export async function readIssue(ctx: Context, issue: IssueScope): Promise<Issue> {
  const { id, can } = issue
  const [row] = await ctx.db.$queryRaw<FullRow[]>`
    ${PREPARED} SELECT i.*, c.data, c.assets, ${userSummarySql(sql`i."authorId"`)} AS author, p.name AS "projectName",
      EXISTS (SELECT FROM files WHERE "issueId" = i.id) AS "hasFiles",
      EXISTS (SELECT FROM messages WHERE "issueId" = i.id) AS "hasMessages",
      EXISTS (SELECT FROM jira_export_records WHERE "issueId" = i.id) AS "isExported",
      EXISTS (SELECT FROM shared_issues WHERE "issueId" = i.id) AS "isShared"
    FROM issues i JOIN issue_contents c ON c."issueId" = i.id JOIN projects p ON p.id = i."projectId"
    WHERE i.id = ${id}::uuid`
  if (!row) throw issueNotFound()

  return {
    ...presentIssueSummary(row, await readCalendar(ctx)),
    author: row.author,
    givenScore: row.givenScore,
    discoveredAt: row.discoveredAt && dayOf(row.discoveredAt),
    firstSeen: row.firstSeen?.toISOString() ?? null,
    lastSeen: row.lastSeen?.toISOString() ?? null,
    data: row.data,
    assets: row.assets,
    paths: assetValues(row.assets, 'path'),
    protocols: assetValues(row.assets, 'protocol'),
    optionals: assetValues(row.assets, 'optional'),
    attachments: row.hasFiles ? await listAttachments(ctx, id) : [],
    assignees: await readAssignees(ctx, id),
    messageCount: row.hasMessages
      ? await ctx.db.message.count({ where: visibleMessages(issue) })
      : 0,
    exportRecords: row.isExported ? await readExportRecords(ctx, issue) : [],
    statusHistory: await readHistory(ctx, issue, ['status']),
    sharing: row.isShared ? await readSharing(ctx, id) : null,
    can,
  }
}
