import type {
  ComparedIssue,
  ComparisonGroup,
  ComparisonQuery,
  ImportComparison,
} from '@drydock/contracts'
import { visibleIssues } from '../../../access/visibility.ts'
import type { Import } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { sql, type Sql } from '../../../platform/database/sql.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { presentImport } from './present.ts'
import { ofSameKind } from './sources.ts'

const REPORTED = ['created', 'updated', 'unchanged', 'reopened']
const PRESENT = [...REPORTED, 'alsoPresent']

const idsIn = (record: Import | null, outcomes: string[]) => sql`
  SELECT unnest("issueIds") FROM import_outcomes
  WHERE "importId" = ${record?.id ?? null}::uuid AND outcome = ANY(${outcomes}::text[])`

/** Every issue of the previous scan is in exactly one of the last three. */
function groupsOf(current: Import, previous: Import | null): Record<ComparisonGroup, Sql> {
  const before = idsIn(current.state === 'done' ? previous : null, [...PRESENT, 'notScanned'])
  const absent = sql`(${before} EXCEPT ${idsIn(current, PRESENT)})`
  // What a failed scan lacks is not known to be gone.
  const notScanned = current.scanFailed ? absent : idsIn(current, ['notScanned'])
  return {
    new: sql`${idsIn(current, REPORTED)} EXCEPT ${before}`,
    stillThere: sql`${before} INTERSECT ${idsIn(current, PRESENT)}`,
    notScanned: sql`${absent} INTERSECT ${notScanned}`,
    fixed: sql`${absent} EXCEPT ${notScanned}`,
  }
}

async function previousOf(ctx: Context, current: Import) {
  const [found] = await ctx.sql.query<{ id: string }[]>`
    SELECT id FROM imports WHERE ${ofSameKind(current)} AND sequence < ${current.sequence} AND NOT "scanFailed"
    ORDER BY sequence DESC LIMIT 1`
  return found ? ctx.db.import.findUnique({ where: found, include: { author: true } }) : null
}

export async function compareWithPrevious(
  ctx: Context,
  current: Import,
  { group, offset, limit }: ComparisonQuery,
): Promise<ImportComparison> {
  const previous = await previousOf(ctx, current)
  const groups = groupsOf(current, previous)
  // With the drafts, for those who see them.
  const where = visibleIssues(ctx.actor)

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
    notScanned: await count(groups.notScanned),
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
