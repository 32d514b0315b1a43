import { filterLayers, type FilterValue, type IssueFilter, type Paging } from '@drydock/contracts'
import { readReach, type Reach } from '../../../access/reach.ts'
import type { Context } from '../../../platform/context.ts'
import { allOf, containing, sql } from '../../../platform/database/sql.ts'
import { readCalendar, type Calendar } from '../../../platform/settings.ts'
import type { IssueRow, ListedRow } from '../model.ts'
import { presentIssueSummary } from '../present.ts'
import { compileFilter } from './compile-filter.ts'
import { countingIssues, countingRollup, isRolledUp } from './counting.ts'
import { groupingOf, type GroupBy } from './grouping.ts'
import { requireCustomFields } from './known-fields.ts'
import { orderSql } from './order.ts'
import { holdsFewIssues, isSearch } from './search.ts'

const STREAM_BATCH = 2_000

interface GroupOptions {
  search?: string | undefined
  limit?: number
}

/** What all the sets of one request have in common. */
export interface Viewpoint {
  ctx: Context
  projectId: string | undefined
  calendar: Calendar
  reach: Reach
}

export const readViewpoint = async (ctx: Context, projectId?: string): Promise<Viewpoint> => ({
  ctx,
  projectId,
  calendar: await readCalendar(ctx),
  reach: await readReach(ctx, projectId),
})

/**
 * The issues that the actor can see and the filter matches. Every list, count and export reads
 * through here, so that none can show more than another. `ids` narrows it to chosen issues.
 */
export const issueSet = async (
  ctx: Context,
  filter: IssueFilter,
  projectId?: string,
  ids?: string[],
) => issueSetFrom(await readViewpoint(ctx, projectId), filter, ids)

export async function issueSetFrom(
  { ctx, projectId, calendar, reach }: Viewpoint,
  filter: IssueFilter,
  ids?: string[],
) {
  const { db, actor } = ctx
  const customTerms = filterLayers(filter).flatMap((layer) => layer.customFields ?? [])
  await requireCustomFields(
    ctx,
    customTerms.map(([name]) => name),
    projectId,
  )
  const isSmall = isSearch(filter) && (await holdsFewIssues(ctx, reach))
  const matching = allOf([
    ...(ids ? [sql`i.id = ANY(${ids}::uuid[])`] : []),
    compileFilter(filter, { actor, calendar, isSmall }),
  ])
  const { where } = countingIssues(reach, matching)

  /** For a count of another shape, which groups by `fields` or applies further `filters`. */
  const counting = (fields: GroupBy[] = [], filters: IssueFilter[] = []) =>
    !ids && isRolledUp([filter, ...filters], fields)
      ? countingRollup(reach, matching)
      : countingIssues(reach, matching)

  async function count(): Promise<number> {
    const source = counting()
    const [row] = await db.$queryRaw<{ count: number | null }[]>`
      SELECT sum(${source.weight})::int AS count FROM ${source.from} WHERE ${source.where}`
    return row?.count ?? 0
  }

  /** Only ids are sorted, and whole rows are read for the page alone. */
  function readPage({ offset, limit }: Paging) {
    const { key, order } = orderSql(filter.sort)
    const slice = sql`OFFSET ${offset} LIMIT ${limit}`
    // A search is too costly to run again for its total, and is planned for all of its rows.
    const found = isSearch(filter)
      ? sql`
        WITH hits AS MATERIALIZED (SELECT i.id, i.number, i."projectId", ${key} AS key FROM issues i WHERE ${where})
        SELECT i.id, (SELECT count(*)::int FROM hits) AS total FROM hits i ORDER BY ${order(sql`i.key`)} ${slice}`
      : sql`SELECT i.id, NULL::int AS total FROM issues i WHERE ${where} ORDER BY ${order(key)} ${slice}`
    return db.$queryRaw<(ListedRow & { total: number | null })[]>`
      SELECT i.*, found.total, (SELECT name FROM projects WHERE id = i."projectId") AS "projectName"
      FROM (${found}) found JOIN issues i USING (id) ORDER BY ${order(key)}`
  }

  const present = (rows: ListedRow[]) => rows.map((row) => presentIssueSummary(row, calendar))

  const list = async (paging: Paging) => present(await readPage(paging))

  async function page(paging: Paging) {
    const rows = await readPage(paging)
    const reached = paging.offset + rows.length
    const isLastPage = rows.length < paging.limit && (rows.length > 0 || paging.offset === 0)
    const total = isLastPage ? reached : (rows[0]?.total ?? (await count()))
    return { items: present(rows), total, hasNext: reached < total }
  }

  /** How many issues have each value of a field, commonest first. */
  async function group(
    field: GroupBy,
    { search = '', limit }: GroupOptions = {},
  ): Promise<FilterValue[]> {
    if (typeof field === 'object') await requireCustomFields(ctx, [field.customField], projectId)
    const { value, join = sql``, label = sql`NULL::text` } = groupingOf(field, calendar)
    const source = counting([field])
    const rows = await db.$queryRaw<{ value: string; label: string | null; count: number }[]>`
      SELECT * FROM (
        SELECT value, ${label} AS label, sum(weight)::int AS count
        FROM (SELECT ${value} AS value, ${source.weight} AS weight FROM ${source.from} ${join} WHERE ${source.where}) found
        GROUP BY value HAVING sum(weight) > 0
      ) counted
      WHERE ${search ? sql`coalesce(label, value) ILIKE ${containing(search)}` : sql`TRUE`}
      ORDER BY count DESC, label, value LIMIT ${limit ?? null}`
    return rows.map((row) => ({ ...row, label: row.label ?? undefined }))
  }

  /** All of them in batches, by key, so that no connection is held while the caller works. */
  async function* stream(batchSize = STREAM_BATCH): AsyncIterable<IssueRow[]> {
    let last: IssueRow | undefined
    do {
      const after = last
        ? sql`(i."projectId", i.number) > (${last.projectId}::uuid, ${last.number})`
        : sql`TRUE`
      const rows = await db.$queryRaw<IssueRow[]>`
        SELECT i.* FROM issues i WHERE ${where} AND ${after} ORDER BY i."projectId", i.number LIMIT ${batchSize}`
      if (rows.length > 0) yield rows
      last = rows[batchSize - 1]
    } while (last)
  }

  /** `where` is the condition on `issues i`, for a query of another shape. `matching` is the filter's part of it. */
  return { where, matching, counting, count, list, page, group, stream }
}
