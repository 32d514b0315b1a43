import { pick } from '../../platform/collections.ts'
import { userIdOf, type Context, type Services } from '../../platform/context.ts'
import { inserts } from '../../platform/database/bulk.ts'
import { SEARCH_COLUMNS, type HistoryEntry, type IssueContent, type IssueRow } from './model.ts'

/** Holds the rows to the end of the transaction. One order for all callers rules out deadlocks. */
export const lockIssues = (ctx: Services, ids: string[]) =>
  ctx.sql.query<
    IssueRow[]
  >`SELECT * FROM issues WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`

export async function loadContents(
  ctx: Services,
  ids: string[],
): Promise<Map<string, IssueContent>> {
  if (ids.length === 0) return new Map()
  const contents = await ctx.sql.query<IssueContent[]>`
    SELECT "issueId", data, assets, "searchText", "editedFields", "scannedKeys"
    FROM issue_contents WHERE "issueId" = ANY(${ids}::uuid[])`
  return new Map(contents.map((content) => [content.issueId, content]))
}

export const contentRow = (content: IssueContent, row: IssueRow) =>
  Object.assign(pick(row, SEARCH_COLUMNS), content)

export interface Cause {
  importId?: string
}

export function historyInserts(
  ctx: Context,
  issues: { row: IssueRow; history: HistoryEntry[] }[],
  { importId }: Cause,
) {
  const rows = issues.flatMap(({ row, history }) =>
    history.map(({ field, oldValue, newValue, comment }) => ({
      issueId: row.id,
      at: row.updated,
      field,
      oldValue,
      newValue,
      comment: comment || null,
      origin: ctx.origin,
      authorId: userIdOf(ctx.actor),
      importId: importId ?? null,
      totalScore: row.totalScore,
      resolution: row.resolution,
    })),
  )
  return inserts('issue_changes', rows)
}
