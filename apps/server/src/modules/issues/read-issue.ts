import { assetValues, dayOf, type Grant, type Issue } from '@drydock/contracts'
import { issueNotFound, type IssueScope } from '../../access/scopes.ts'
import { visibleMessages } from '../../access/visibility.ts'
import type { Context } from '../../platform/context.ts'
import { readCalendar } from '../../platform/settings.ts'
import { readSharing } from '../convey/index.ts'
import { listAttachments } from '../files/index.ts'
import { readExportRecords } from '../jira-records/index.ts'
import { loadUserSummaries, presentUserSummary } from '../users/index.ts'
import type { IssueContent, ListedRow } from './model.ts'
import { presentIssueSummary } from './present.ts'
import { readHistory } from './read-history.ts'

type FullRow = ListedRow & Pick<IssueContent, 'data' | 'assets'>

export async function readAssignees({ db }: Context, issueId: string): Promise<Grant[]> {
  const grants = await db.grant.findMany({
    where: { issueId },
    include: { member: { include: { user: true } } },
    orderBy: { member: { user: { loginKey: 'asc' } } },
  })
  return grants.map(({ member, ...grant }) => ({ ...grant, user: presentUserSummary(member.user) }))
}

export async function readIssue(ctx: Context, issue: IssueScope): Promise<Issue> {
  const { id, can } = issue
  const [row] = await ctx.db.$queryRaw<FullRow[]>`
    SELECT i.*, c.data, c.assets, p.name AS "projectName"
    FROM issues i JOIN issue_contents c ON c."issueId" = i.id JOIN projects p ON p.id = i."projectId"
    WHERE i.id = ${id}::uuid`
  if (!row) throw issueNotFound()
  const userOf = await loadUserSummaries(ctx, [row.authorId])

  return {
    ...presentIssueSummary(row, await readCalendar(ctx)),
    author: userOf(row.authorId),
    givenScore: row.givenScore,
    discoveredAt: row.discoveredAt && dayOf(row.discoveredAt),
    firstSeen: row.firstSeen?.toISOString() ?? null,
    lastSeen: row.lastSeen?.toISOString() ?? null,
    data: row.data,
    assets: row.assets,
    paths: assetValues(row.assets, 'path'),
    protocols: assetValues(row.assets, 'protocol'),
    optionals: assetValues(row.assets, 'optional'),
    attachments: await listAttachments(ctx, id),
    assignees: await readAssignees(ctx, id),
    messageCount: await ctx.db.message.count({ where: visibleMessages(issue) }),
    exportRecords: await readExportRecords(ctx, issue),
    statusHistory: await readHistory(ctx, issue, ['status']),
    sharing: await readSharing(ctx, id),
    can,
  }
}
