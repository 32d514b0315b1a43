// The counts of dashboard cards. Many are read in one statement, and one scan.
import type { FilterValue, IssueFilter } from '@drydock/contracts'
import { slicesByWeight } from '../../../../platform/collections.ts'
import { MOST_PARAMETERS } from '../../../../platform/database/sql-runner.ts'
import { list, sql, type Sql } from '../../../../platform/database/sql.ts'
import { rollupSql } from '../../rollups/index.ts'
import { compileFilter } from './compile-filter.ts'
import { countingIssues, isRolledUp, type Counting } from './counting.ts'
import type { GroupBy } from './fields.ts'
import { groupingOf, groupsSql, presentGroups, type GroupRow } from './grouping.ts'
import type { QueryContext } from './query-context.ts'

export interface Tally<Result> {
  /** Gives one JSON value. */
  sql: Sql
  read: (json: unknown) => Result
}

const matching = ({ ctx: { actor }, calendar, access }: QueryContext, filter: IssueFilter) =>
  compileFilter(filter, { actor, calendar, access })

/** `filters` are all those that the count applies. */
const sourceOf = (
  queryContext: QueryContext,
  where: Sql,
  filters: IssueFilter[],
  fields: GroupBy[],
): Counting =>
  isRolledUp(filters, fields)
    ? { from: sql`rolled_up i`, where, weight: sql`i.count` }
    : countingIssues(queryContext.access, where)

const rowsOf = (query: Sql) => sql`(SELECT coalesce(json_agg(found), '[]') FROM (${query}) found)`

/** Many long filters do not fit into one statement. Half is left for what surrounds the parts. */
const inStatements = <Part>(parts: Part[], sqlOf: (part: Part) => Sql) =>
  slicesByWeight(parts, MOST_PARAMETERS / 2, (part) => sqlOf(part).values.length)

/** How many published issues match each filter. The tallies' results, joined, are in the filters' order. */
export function countEach(queryContext: QueryContext, filters: IssueFilter[]): Tally<number[]>[] {
  const { from, where, weight } = sourceOf(queryContext, matching(queryContext, {}), filters, [])
  const counts = filters.map(
    (filter) => sql`coalesce(sum(${weight}) FILTER (WHERE ${matching(queryContext, filter)}), 0)`,
  )
  return inStatements(counts, (count) => count).map((some) => ({
    sql: sql`(SELECT to_json(ARRAY[${list(some)}]) FROM ${from} WHERE ${where})`,
    read: (json) => json as number[],
  }))
}

/** How many issues have each value of a field, commonest first. */
export function valuesOf(
  queryContext: QueryContext,
  filter: IssueFilter,
  field: GroupBy,
  limit: number,
): Tally<FilterValue[]> {
  const source = sourceOf(queryContext, matching(queryContext, filter), [filter], [field])
  return {
    sql: rowsOf(groupsSql(source, groupingOf(field, queryContext), { limit })),
    read: (json) => presentGroups(json as GroupRow[]),
  }
}

interface Cell {
  row: string
  column: string
  count: number
}

/** How many issues have each pair of these values of two fields. */
export function countPairs(
  queryContext: QueryContext,
  filter: IssueFilter,
  axes: Record<'row' | 'column', { field: GroupBy; values: string[] }>,
): Tally<Cell[]> {
  const fields = [axes.row.field, axes.column.field]
  const { from, where, weight } = sourceOf(
    queryContext,
    matching(queryContext, filter),
    [filter],
    fields,
  )
  const row = groupingOf(axes.row.field, queryContext)
  const column = groupingOf(axes.column.field, queryContext)
  const cells = sql`
    SELECT down.value AS "row", across.value AS "column", sum(${weight})::int AS count
    FROM ${from} ${row.join ?? sql``} ${column.join ?? sql``},
      LATERAL (SELECT ${row.value} AS value) down, LATERAL (SELECT ${column.value} AS value) across
    WHERE ${where} AND down.value = ANY(${axes.row.values}::text[]) AND across.value = ANY(${axes.column.values}::text[])
    GROUP BY 1, 2 HAVING sum(${weight}) > 0`
  return { sql: rowsOf(cells), read: (json) => json as Cell[] }
}

/** Returns a lookup of each tally's result. */
export async function readTallies({ ctx, access }: QueryContext, tallies: Tally<unknown>[]) {
  const results: unknown[] = []
  for (const some of inStatements(tallies, (tally) => tally.sql)) {
    const [row] = await ctx.sql.query<{ results: unknown[] }[]>`
      WITH rolled_up AS ${rollupSql('counts', access)}
      SELECT to_json(ARRAY[${list(some.map((tally) => tally.sql))}]) AS results`
    results.push(...(row?.results ?? []))
  }
  return <Result>(tally: Tally<Result>) => tally.read(results[tallies.indexOf(tally)])
}
