import { DEFAULT_SORT, type IssueFilter, type SortField } from '@drydock/contracts'
import { sql, type Sql } from '../../../../platform/database/sql.ts'

const SORT_KEYS: Record<SortField, Sql> = {
  totalScore: sql`i."totalScore"`,
  // A completed issue is no longer due.
  sla: sql`CASE WHEN i.resolution IS NULL THEN i.sla END`,
  number: sql`i.number`,
  name: sql`lower(i.name)`,
  status: sql`(SELECT "listOrder" FROM statuses s WHERE s."projectId" = i."projectId" AND s.name = i.status)`,
  created: sql`i.created`,
  updated: sql`i.updated`,
}

/** The sort key of `issues i`, and the order by it. That ends in a unique key, so that pages neither repeat nor skip an issue. */
export function orderSql(sort: IssueFilter['sort'] = DEFAULT_SORT) {
  const descending = sort.startsWith('-')
  return {
    key: SORT_KEYS[(descending ? sort.slice(1) : sort) as SortField],
    order: (key: Sql) =>
      sql`${key} ${descending ? sql`DESC` : sql`ASC`} NULLS LAST, i.number, i."projectId"`,
  }
}
