import { assetValues, dayOf, type Issue } from '@drydock/contracts'
import { issueNotFound, type IssueScope } from '../../access/scopes.ts'
import type { Context } from '../../platform/context.ts'
import { readCalendar } from '../../platform/settings.ts'
import { loadUserSummaries } from '../users/index.ts'
import type { IssueContent, IssueRow } from './model.ts'
import { presentIssueSummary } from './present.ts'

type FullRow = IssueRow & Pick<IssueContent, 'data' | 'assets'> & { projectName: string }

export async function readIssue(ctx: Context, { id, can }: IssueScope): Promise<Issue> {
  const [row] = await ctx.db.$queryRaw<FullRow[]>`
    SELECT i.*, c.data, c.assets, p.name AS "projectName"
    FROM issues i JOIN issue_contents c ON c."issueId" = i.id JOIN projects p ON p.id = i."projectId"
    WHERE i.id = ${id}::uuid`
  if (!row) throw issueNotFound()
  const userOf = await loadUserSummaries(ctx, [row.authorId])

  return {
    ...presentIssueSummary(row, await readCalendar(ctx)),
    project: { id: row.projectId, name: row.projectName },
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
    can,
  }
}
