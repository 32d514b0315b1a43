import { filterLayers, type FilterValue, type IssueFilter, type Paging } from '@drydock/contracts'
import { visibleIssues } from '../../../access/visibility.ts'
import type { Context } from '../../../platform/context.ts'
import { allOf, containing, sql } from '../../../platform/database/sql.ts'
import { readCalendar } from '../../../platform/settings.ts'
import type { IssueRow, ListedRow } from '../model.ts'
import { presentIssueSummary } from '../present.ts'
import { compileFilter, inProject } from './compile-filter.ts'
import { groupingOf, type GroupBy } from './grouping.ts'
import { requireCustomFields } from './known-fields.ts'
import { orderSql } from './order.ts'

const STREAM_BATCH = 2_000

interface GroupOptions {
  search?: string | undefined
  limit?: number
}

/**
 * The issues that the actor can see and the filter matches. Every list, count and export reads
 * through here, so that none can show more than another. `ids` narrows it to chosen issues.
 */
export async function issueSet(
  ctx: Context,
  filter: IssueFilter,
  projectId?: string,
  ids?: string[],
) {
  const { db, actor } = ctx
  const calendar = await readCalendar(ctx)
  const customTerms = filterLayers(filter).flatMap((layer) => layer.customFields ?? [])
  await requireCustomFields(
    ctx,
    customTerms.map(([name]) => name),
    projectId,
  )
  const where = allOf([
    inProject(projectId),
    ...(ids ? [sql`i.id = ANY(${ids}::uuid[])`] : []),
    visibleIssues(actor),
    compileFilter(filter, { actor, calendar }),
  ])

  async function count(): Promise<number> {
    const [row] = await db.$queryRaw<
      { count: number }[]
    >`SELECT count(*)::int FROM issues i WHERE ${where}`
    return row?.count ?? 0
  }

  async function list({ offset, limit }: Paging) {
    const rows = await db.$queryRaw<ListedRow[]>`
      SELECT i.*, (SELECT name FROM projects WHERE id = i."projectId") AS "projectName"
      FROM issues i WHERE ${where} ORDER BY ${orderSql(filter.sort)} OFFSET ${offset} LIMIT ${limit}`
    return rows.map((row) => presentIssueSummary(row, calendar))
  }

  async function page(paging: Paging) {
    const items = await list(paging)
    const reached = paging.offset + items.length
    const isLastPage = items.length < paging.limit && (items.length > 0 || paging.offset === 0)
    const total = isLastPage ? reached : await count()
    return { items, total, hasNext: reached < total }
  }

  /** How many issues have each value of a field, commonest first. */
  async function group(
    field: GroupBy,
    { search = '', limit }: GroupOptions = {},
  ): Promise<FilterValue[]> {
    if (typeof field === 'object') await requireCustomFields(ctx, [field.customField], projectId)
    const { value, join = sql``, label = sql`NULL::text` } = groupingOf(field, calendar)
    const rows = await db.$queryRaw<{ value: string; label: string | null; count: number }[]>`
      SELECT * FROM (
        SELECT value, ${label} AS label, count(*)::int
        FROM (SELECT ${value} AS value FROM issues i ${join} WHERE ${where}) found
        GROUP BY value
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

  /** `where` is the condition on `issues i`, for a query of another shape. */
  return { where, count, list, page, group, stream }
}
