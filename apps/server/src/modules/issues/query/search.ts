import { filterLayers, type IssueFilter } from '@drydock/contracts'
import type { Reach } from '../../../access/reach.ts'
import type { Services } from '../../../platform/context.ts'
import { allOf, containing, sql, type Sql } from '../../../platform/database/sql.ts'

/** The index holds the text of all projects, so for fewer issues than this it is the slower way. */
const FEW_ISSUES = 15_000

export const isSearch = (filter: IssueFilter) => filterLayers(filter).some(({ q }) => q)

export async function holdsFewIssues({ db }: Services, { whole }: Reach): Promise<boolean> {
  const [row] = await db.$queryRaw<{ isSmall: boolean }[]>`
    SELECT coalesce(sum("lastIssueNumber"), 0) < ${FEW_ISSUES} AS "isSmall"
    FROM (SELECT id AS "projectId", "lastIssueNumber" FROM projects) i WHERE ${whole}`
  return row?.isSmall ?? false
}

/** `#42` finds that issue; otherwise every word must occur. */
export function matchingText(text: string, isSmall = false): Sql {
  const number = /^#(\d{1,9})$/.exec(text)?.[1]
  if (number) return sql`i.number = ${Number(number)}`
  const words = text.toLowerCase().split(/\s+/).filter(Boolean)
  if (words.length === 0) return sql`TRUE`

  const byReading = allOf(words.map((word) => sql`strpos(c."searchText", ${word}) > 0`))
  // As a value and not a join, or the planner would start workers that take longer than the search.
  if (isSmall) return sql`(SELECT ${byReading} FROM issue_contents c WHERE c."issueId" = i.id)`
  const byIndex = allOf(words.map((word) => sql`c."searchText" LIKE ${containing(word)}`))
  return sql`EXISTS (
    SELECT FROM issue_contents c WHERE c."issueId" = i.id
      AND ((c."isIndexed" AND ${byIndex}) OR (NOT c."isIndexed" AND ${byReading}))
  )`
}
