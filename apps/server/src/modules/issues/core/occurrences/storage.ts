import { distinct, groupBy, slices } from '../../../../platform/collections.ts'
import type { Services } from '../../../../platform/context.ts'
import { inserts, updates } from '../../../../platform/database/bulk.ts'
import { identifier, list, sql, type Sql } from '../../../../platform/database/sql.ts'
import type { OccurrenceRow } from './model.ts'

type StoredColumn = Exclude<keyof OccurrenceRow, 'evidence' | 'evidenceHash' | 'evidenceLength'>

/** A record, so that a new column does not compile until it is here. */
const STORED: Record<StoredColumn, true> = {
  id: true,
  issueId: true,
  projectId: true,
  position: true,
  asset: true,
  host: true,
  edited: true,
  removed: true,
  resolution: true,
  completedDay: true,
  status: true,
  dismissScope: true,
  reopenOn: true,
  acceptanceId: true,
  slaStart: true,
  sla: true,
  past: true,
  firstSeen: true,
  lastSeen: true,
  missingSince: true,
  notScanned: true,
  source: true,
  format: true,
  tool: true,
  target: true,
  ruleId: true,
  fingerprint: true,
  traits: true,
  key: true,
  needs: true,
  importId: true,
  finding: true,
}

export const STORED_COLUMNS = Object.keys(STORED) as StoredColumn[]

const SELECTED = list(STORED_COLUMNS.map((column) => sql`o.${identifier(column)}`))

/** Of `occurrences o`. */
export const EVIDENCE_HASH = sql`encode(sha256(convert_to(nullif(o.evidence, ''), 'UTF8')), 'base64')`

const byPosition = (a: OccurrenceRow, b: OccurrenceRow) => a.position - b.position

/** Those of these issues, in order and with the removed ones. `only` is a condition on `occurrences o`. */
export async function loadOccurrences(ctx: Services, issueIds: string[], only = sql`TRUE`) {
  if (issueIds.length === 0) return []
  // One JSON value is much quicker to read than typed columns.
  const found = await ctx.sql.query<{ row: OccurrenceRow }[]>`
    SELECT row_to_json(light) AS row FROM (
      SELECT ${SELECTED}, ${EVIDENCE_HASH} AS "evidenceHash", coalesce(length(o.evidence), 0) AS "evidenceLength"
      FROM occurrences o WHERE o."issueId" = ANY(${issueIds}::uuid[]) AND ${only}
    ) light`
  return found.map(({ row }) => row).toSorted(byPosition)
}

/** Rows that are `atHand` are not read again. */
export async function loadOccurrencesByIssue(
  ctx: Services,
  issueIds: string[],
  atHand: OccurrenceRow[] = [],
) {
  const wanted = new Set(issueIds)
  const held = atHand.filter(({ issueId }) => wanted.has(issueId))
  const others = sql`o.id <> ALL(${held.map(({ id }) => id)}::uuid[])`
  const rows = [...held, ...(await loadOccurrences(ctx, issueIds, others))]
  return groupBy(rows.toSorted(byPosition), ({ issueId }) => issueId)
}

export interface OccurrenceWrites {
  added: OccurrenceRow[]
  changed: { row: OccurrenceRow; columns: (keyof OccurrenceRow)[] }[]
  deletedIds: string[]
}

/** What must be written for `before` to become `after`. */
export function differencesOf(before: OccurrenceRow[], after: OccurrenceRow[]): OccurrenceWrites {
  const unmatched = new Map(before.map((row) => [row.id, row]))
  const writes: OccurrenceWrites = { added: [], changed: [], deletedIds: [] }
  for (const row of after) {
    const old = unmatched.get(row.id)
    unmatched.delete(row.id)
    if (!old) writes.added.push(row)
    if (!old || old === row) continue
    // One that comes from another issue was changed on its way here.
    const isMoved = old.issueId !== row.issueId
    const columns: (keyof OccurrenceRow)[] = STORED_COLUMNS.filter((column) =>
      isMoved ? column !== 'id' : old[column] !== row[column],
    )
    if (old.evidenceHash !== row.evidenceHash) columns.push('evidence')
    if (columns.length > 0) writes.changed.push({ row, columns })
  }
  return { ...writes, deletedIds: [...unmatched.keys()] }
}

export const hasWrites = ({ added, changed, deletedIds }: OccurrenceWrites) =>
  added.length + changed.length + deletedIds.length > 0

/** The database stores this many while the next are written out. */
const SLICE = 5_000

export function* occurrenceStatements(all: OccurrenceWrites[]): Iterable<Sql> {
  const added = all.flatMap((writes) => writes.added)
  for (const rows of slices(added, SLICE))
    yield* inserts('occurrences', rows, [...STORED_COLUMNS, 'evidence'])

  // A row holds its evidence only if that has changed, so those are written apart from the others.
  const changed = all.flatMap((writes) => writes.changed)
  for (const alike of groupBy(changed, ({ columns }) => columns.includes('evidence')).values()) {
    const rows = alike.map(({ row }) => row)
    yield* updates('occurrences', 'id', rows, distinct(alike.flatMap(({ columns }) => columns)))
  }

  const deletedIds = all.flatMap((writes) => writes.deletedIds)
  if (deletedIds.length > 0)
    yield sql`DELETE FROM occurrences WHERE id = ANY(${deletedIds}::uuid[])`
}
