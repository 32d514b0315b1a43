// Counts of other shapes than an issue set's own.
import type { IssueFilter } from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { list, sql } from '../../../platform/database/sql.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { compileFilter } from './compile-filter.ts'
import { groupingOf, type GroupBy } from './grouping.ts'
import { issueSet } from './issue-set.ts'

/** How many published issues match each filter, in one scan for all of them. */
export async function countEach(
  ctx: Context,
  filters: IssueFilter[],
  projectId?: string,
): Promise<number[]> {
  if (filters.length === 0) return []
  const { where } = await issueSet(ctx, {}, projectId)
  const setting = { actor: ctx.actor, calendar: await readCalendar(ctx) }
  const counts = filters.map(
    (filter) => sql`count(*) FILTER (WHERE ${compileFilter(filter, setting)})`,
  )
  const [row] = await ctx.db.$queryRaw<
    { counts: number[] }[]
  >`SELECT ARRAY[${list(counts)}]::int[] AS counts FROM issues i WHERE ${where}`
  return row?.counts ?? []
}

/** How many issues have each pair of these values of two fields. */
export async function countPairs(
  ctx: Context,
  filter: IssueFilter,
  projectId: string | undefined,
  axes: Record<'row' | 'column', { field: GroupBy; values: string[] }>,
) {
  const { where } = await issueSet(ctx, filter, projectId)
  const calendar = await readCalendar(ctx)
  const [row, column] = [
    groupingOf(axes.row.field, calendar),
    groupingOf(axes.column.field, calendar),
  ]
  return ctx.db.$queryRaw<{ row: string; column: string; count: number }[]>`
    SELECT down.value AS "row", across.value AS "column", count(*)::int
    FROM issues i ${row.join ?? sql``} ${column.join ?? sql``},
      LATERAL (SELECT ${row.value} AS value) down, LATERAL (SELECT ${column.value} AS value) across
    WHERE ${where} AND down.value = ANY(${axes.row.values}::text[]) AND across.value = ANY(${axes.column.values}::text[])
    GROUP BY 1, 2`
}
