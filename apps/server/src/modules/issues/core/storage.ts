import type { IssueContent as StoredContent } from '../../../generated/client.ts'
import { userIdOf, type Context, type Services } from '../../../platform/context.ts'
import { inserts } from '../../../platform/database/bulk.ts'
import { ISSUES } from '../relation/index.ts'
import type { HistoryEntry, IssueContent, IssueRow } from './model.ts'

/** Holds the rows to the end of the transaction. One order for all callers rules out deadlocks. */
export const lockIssues = (ctx: Services, ids: string[]) =>
  ctx.sql.query<
    IssueRow[]
  >`SELECT * FROM issues WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`

/** The same for all of a project's issues, and against their deletion too. */
export const lockProjectIssues = (ctx: Services, projectId: string) =>
  ctx.sql.execute`SELECT FROM issues WHERE "projectId" = ${projectId}::uuid ORDER BY id FOR UPDATE`

export async function loadIssue(ctx: Services, id: string): Promise<IssueRow | undefined> {
  const [row] = await ctx.sql.query<IssueRow[]>`SELECT * FROM ${ISSUES} i WHERE id = ${id}::uuid`
  return row
}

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

type RepeatedColumn = Exclude<keyof StoredContent, keyof IssueContent | 'isIndexed'>

/** What `issue_contents` repeats of an issue, so that a search need not read both. */
export const repeatedColumns = (row: IssueRow): Pick<IssueRow, RepeatedColumn> => ({
  projectId: row.projectId,
  number: row.number,
  draft: row.draft,
  totalScore: row.totalScore,
})

export const contentRow = (content: IssueContent, row: IssueRow) =>
  Object.assign(repeatedColumns(row), content)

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
