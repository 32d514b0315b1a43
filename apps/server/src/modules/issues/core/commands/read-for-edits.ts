// Locks issues a batch at a time, and reads as much of them as their edits need.
import { groupBy, slices } from '../../../../platform/collections.ts'
import type { Context } from '../../../../platform/context.ts'
import { mapGivingWay } from '../../../../platform/give-way.ts'
import { batchesByBytes, measureIssues } from '../batches.ts'
import { readsOf, type Reads } from '../fields.ts'
import type { IssueEdit, IssueRow } from '../model.ts'
import { loadOccurrencesByIssue } from '../occurrences/storage.ts'
import type { Threats } from '../priority/rank.ts'
import { readThreats } from '../priority/threats.ts'
import { loadTexts, lockIssues, type Cause } from '../storage.ts'
import type { IssueParts } from './edit-issue.ts'
import { readProjectRules, type ProjectRules } from './project-rules.ts'
import { requireRoomForComments } from './size-limits.ts'

export interface IssueEditOrder {
  id: string
  edit: IssueEdit
}

type OrdersById = Map<string, { edit: IssueEdit; reads: Reads }>

/** Issues of one project. */
export interface ReadBatch {
  issues: { old: IssueParts; edit: IssueEdit }[]
  rules: ProjectRules
  threats: Threats | undefined
}

/** At most so many issues are in a batch, and fewer if they are large. */
const BATCH = 1_000

/** In the order of their ids, in which all callers lock them. */
async function* batchesOf(ctx: Context, orders: OrdersById) {
  for (const ids of slices([...orders.keys()].toSorted(), BATCH)) {
    if (ids.length === 1) {
      yield ids
      continue
    }
    const someRead = (reads: Reads) => ids.some((id) => orders.get(id)?.reads === reads)
    const widest = (['content', 'clocks'] as const).find(someRead) ?? 'row'
    yield* batchesByBytes(ids, await measureIssues(ctx, ids, widest))
  }
}

async function readInProject(
  ctx: Context,
  projectId: string,
  rows: IssueRow[],
  orders: OrdersById,
  cause: Cause,
): Promise<ReadBatch> {
  const editOf = (row: IssueRow) => orders.get(row.id)?.edit ?? {}
  const rules = await readProjectRules(ctx, projectId)
  const byReads = groupBy(rows, (row) => orders.get(row.id)?.reads)
  const idsOf = (reads: Reads) => (byReads.get(reads) ?? []).map(({ id }) => id)
  const texts = await loadTexts(ctx, idsOf('content'))
  const withOccurrences = new Set([...idsOf('content'), ...idsOf('clocks')])
  const occurrencesOf = await loadOccurrencesByIssue(
    ctx,
    [...withOccurrences],
    cause.readOccurrences,
  )
  const cvesOf = (row: IssueRow) => [...row.cves, ...(editOf(row).data?.cve ?? [])]
  const threats =
    withOccurrences.size > 0 ? await readThreats(ctx, projectId, rows.flatMap(cvesOf)) : undefined

  const issues = rows.map((row) => {
    const occurrences = withOccurrences.has(row.id) ? (occurrencesOf.get(row.id) ?? []) : undefined
    return { old: { row, occurrences, text: texts.get(row.id) }, edit: editOf(row) }
  })
  return { issues, rules, threats }
}

export async function* readForEdits(ctx: Context, given: IssueEditOrder[], cause: Cause) {
  const orders: OrdersById = new Map(
    await mapGivingWay(given, ({ id, edit }) => [id, { edit, reads: readsOf(edit) }] as const),
  )
  for await (const ids of batchesOf(ctx, orders)) {
    const rows = await lockIssues(ctx, ids)
    // Drydock writes the short comments for Jira's changes itself, and a full history must not stop the sync.
    const commented = ids.filter((id) => orders.get(id)?.edit.comment && ctx.origin !== 'jira')
    await requireRoomForComments(ctx, commented)
    for (const [projectId, projectRows] of groupBy(rows, (row) => row.projectId))
      yield await readInProject(ctx, projectId, projectRows, orders, cause)
  }
}
