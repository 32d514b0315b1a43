import type {
  ComparedIssue,
  ComparisonGroup,
  ComparisonQuery,
  ImportComparison,
} from '@drydock/contracts'
import type { Import } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { sql, type Sql } from '../../../platform/database/sql.ts'
import { issueSet } from '../../issues/core/index.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { presentImport } from './present.ts'

const REPORTED = ['created', 'updated', 'unchanged', 'reopened']
const PRESENT = [...REPORTED, 'alsoPresent']

const idsIn = (record: Import | null, outcomes: string[]) => sql`
  SELECT unnest("issueIds") FROM import_outcomes
  WHERE "importId" = ${record?.id ?? null}::uuid AND outcome = ANY(${outcomes}::text[])`

function groupsOf(current: Import, previous: Import | null): Record<ComparisonGroup, Sql> {
  // What a failed scan lacks is not known to be gone.
  const isWhole = current.state === 'done' && !current.scanFailed
  return {
    new: sql`${idsIn(current, REPORTED)} EXCEPT ${idsIn(previous, PRESENT)}`,
    fixed: sql`${idsIn(isWhole ? previous : null, REPORTED)} EXCEPT ${idsIn(current, PRESENT)}`,
    stillThere: sql`${idsIn(current, REPORTED)} INTERSECT ${idsIn(previous, PRESENT)}`,
  }
}

export async function compareWithPrevious(
  ctx: Context,
  current: Import,
  { group, offset, limit }: ComparisonQuery,
): Promise<ImportComparison> {
  const { projectId, source, sequence } = current
  const previous = await ctx.db.import.findFirst({
    where: { projectId, source, sequence: { lt: sequence }, state: 'done', scanFailed: false },
    orderBy: { sequence: 'desc' },
    include: { author: true },
  })
  const groups = groupsOf(current, previous)
  const { where } = await issueSet(ctx, {}, projectId)

  async function count(ids: Sql) {
    const [row] = await ctx.sql.query<
      { count: number }[]
    >`SELECT count(*)::int FROM ${ISSUES} i WHERE ${where} AND i.id IN (${ids})`
    return row?.count ?? 0
  }
  const counts = {
    new: await count(groups.new),
    fixed: await count(groups.fixed),
    stillThere: await count(groups.stillThere),
  }
  const items = await ctx.sql.query<ComparedIssue[]>`
    SELECT i.id, i.number, i.name, i."totalScore", i."firstAsset", i.status
    FROM ${ISSUES} i WHERE ${where} AND i.id IN (${groups[group]})
    ORDER BY i."totalScore" DESC NULLS LAST, i.number OFFSET ${offset} LIMIT ${limit}`
  const total = counts[group]
  return {
    previous: previous && presentImport(previous),
    counts,
    issues: { items, total, hasNext: offset + items.length < total },
  }
}
