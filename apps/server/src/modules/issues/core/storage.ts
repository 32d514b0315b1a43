import type { IssueContent as StoredContent } from '../../../generated/client.ts'
import { userIdOf, type Context, type Services } from '../../../platform/context.ts'
import { inserts } from '../../../platform/database/bulk.ts'
import { sql, type Sql } from '../../../platform/database/sql.ts'
import { assetsSql, ISSUES } from '../relation/index.ts'
import type { HistoryEntry, IssueContent, IssueRow, IssueText } from './model.ts'
import type { OccurrenceRow } from './occurrences/model.ts'
import { tagLineOf } from './search-text.ts'

/** Holds the rows to the end of the transaction. One order for all callers rules out deadlocks. */
export const lockIssues = (ctx: Services, ids: string[]) =>
  ctx.sql.query<
    IssueRow[]
  >`SELECT * FROM issues WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`

/** The same, and nothing can be added to them either, such as a message. */
export const lockIssuesWhole = (ctx: Services, projectId: string, ids: string[]) =>
  ctx.sql.query<IssueRow[]>`
    SELECT * FROM issues WHERE id = ANY(${ids}::uuid[]) AND "projectId" = ${projectId}::uuid ORDER BY id FOR UPDATE`

/** The same for all of a project's issues, and against their deletion too. */
export const lockProjectIssues = (ctx: Services, projectId: string) =>
  ctx.sql.execute`SELECT FROM issues WHERE "projectId" = ${projectId}::uuid ORDER BY id FOR UPDATE`

export async function loadIssue(ctx: Services, id: string): Promise<IssueRow | undefined> {
  const [row] = await ctx.sql.query<IssueRow[]>`SELECT * FROM ${ISSUES} i WHERE id = ${id}::uuid`
  return row
}

export async function loadTexts(ctx: Services, ids: string[]): Promise<Map<string, IssueText>> {
  if (ids.length === 0) return new Map()
  const texts = await ctx.sql.query<IssueText[]>`
    SELECT "issueId", data, "searchText", "editedFields"
    FROM issue_contents WHERE "issueId" = ANY(${ids}::uuid[])`
  return new Map(texts.map((text) => [text.issueId, text]))
}

export async function loadContents(
  ctx: Services,
  ids: string[],
): Promise<Map<string, IssueContent>> {
  if (ids.length === 0) return new Map()
  const contents = await ctx.sql.query<(IssueContent & { issueId: string })[]>`
    SELECT "issueId", data, ${assetsSql(sql`c."issueId"`)} AS assets
    FROM issue_contents c WHERE "issueId" = ANY(${ids}::uuid[])`
  return new Map(contents.map((content) => [content.issueId, content]))
}

type RepeatedColumn = Exclude<keyof StoredContent, keyof IssueText | 'isIndexed'>

/** What `issue_contents` repeats of an issue, so that a search need not read both. */
export const repeatedColumns = (row: IssueRow): Pick<IssueRow, RepeatedColumn> => ({
  projectId: row.projectId,
  number: row.number,
  draft: row.draft,
  totalScore: row.totalScore,
})

export const contentRow = (text: IssueText, row: IssueRow) =>
  Object.assign(repeatedColumns(row), text)

/** The indexing job takes them up again, which is quicker than indexing them here. */
export function tagUpdates(issues: { row: IssueRow; removedTags: string[] }[]): Sql[] {
  if (issues.length === 0) return []
  const ids = issues.map(({ row }) => row.id)
  const lines = issues.map(({ row }) => tagLineOf(row))
  const removed = issues.map(({ removedTags }) => JSON.stringify(removedTags))
  return [
    sql`
      UPDATE issue_contents SET "isIndexed" = FALSE, "searchText" = given.line || substr("searchText", strpos("searchText", chr(10))),
        "editedFields" = ARRAY(SELECT unnest("editedFields") UNION SELECT jsonb_array_elements_text(given.removed::jsonb))
      FROM unnest(${ids}::uuid[], ${lines}::text[], ${removed}::text[]) given (id, line, removed)
      WHERE "issueId" = given.id`,
  ]
}

export interface Cause {
  importId?: string
  /** The transaction will be rolled back. */
  isDryRun?: boolean
  /** The issue whose text and places the new one takes. */
  splitFrom?: IssueRow
  /** Read under their issues' locks, and not written since. */
  readOccurrences?: OccurrenceRow[]
}

export function historyInserts(
  ctx: Context,
  issues: { row: IssueRow; history: HistoryEntry[] }[],
  { importId }: Cause,
) {
  const rows = issues.flatMap(({ row, history }) =>
    history.map(({ field, oldValue, newValue, newValuePhrase, comment }) => ({
      issueId: row.id,
      at: row.updated,
      field,
      oldValue,
      newValue,
      newValuePhrase: newValuePhrase ?? null,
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
