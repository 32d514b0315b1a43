// Counts of other shapes than an issue set's own.
import type { IssueFilter } from '@drydock/contracts'
import { list, sql } from '../../../platform/database/sql.ts'
import { compileFilter } from './compile-filter.ts'
import { groupingOf, type GroupBy } from './grouping.ts'
import { issueSetFrom, type Viewpoint } from './issue-set.ts'

/** How many published issues match each filter, in one scan for all of them. */
export async function countEach(viewpoint: Viewpoint, filters: IssueFilter[]): Promise<number[]> {
  if (filters.length === 0) return []
  const { ctx, calendar } = viewpoint
  const { from, where, weight } = (await issueSetFrom(viewpoint, {})).counting([], filters)
  const counts = filters.map((filter) => {
    const matching = compileFilter(filter, { actor: ctx.actor, calendar })
    return sql`coalesce(sum(${weight}) FILTER (WHERE ${matching}), 0)`
  })
  const [row] = await ctx.db.$queryRaw<
    { counts: number[] }[]
  >`SELECT ARRAY[${list(counts)}]::int[] AS counts FROM ${from} WHERE ${where}`
  return row?.counts ?? []
}

/** How many issues have each pair of these values of two fields. */
export async function countPairs(
  viewpoint: Viewpoint,
  filter: IssueFilter,
  axes: Record<'row' | 'column', { field: GroupBy; values: string[] }>,
) {
  const { ctx, calendar } = viewpoint
  const issues = await issueSetFrom(viewpoint, filter)
  const { from, where, weight } = issues.counting([axes.row.field, axes.column.field])
  const [row, column] = [
    groupingOf(axes.row.field, calendar),
    groupingOf(axes.column.field, calendar),
  ]
  return ctx.db.$queryRaw<{ row: string; column: string; count: number }[]>`
    SELECT down.value AS "row", across.value AS "column", sum(${weight})::int AS count
    FROM ${from} ${row.join ?? sql``} ${column.join ?? sql``},
      LATERAL (SELECT ${row.value} AS value) down, LATERAL (SELECT ${column.value} AS value) across
    WHERE ${where} AND down.value = ANY(${axes.row.values}::text[]) AND across.value = ANY(${axes.column.values}::text[])
    GROUP BY 1, 2 HAVING sum(${weight}) > 0`
}
