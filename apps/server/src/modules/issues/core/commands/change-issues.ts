import type { ValueChange } from '@drydock/contracts'
import { distinct, groupBy, slices } from '../../../../platform/collections.ts'
import type { Context } from '../../../../platform/context.ts'
import { runAll, together, updates } from '../../../../platform/database/bulk.ts'
import type { EventDetails } from '../../../../platform/event-types/index.ts'
import { emit } from '../../../../platform/events.ts'
import { mapGivingWay } from '../../../../platform/give-way.ts'
import { revisionInserts } from '../../../editing/revisions/index.ts'
import { rollingUpEdits } from '../../rollups/index.ts'
import { storeAcceptances } from '../acceptances/storage.ts'
import { batchesByBytes, measureIssues } from '../batches.ts'
import { readsOf } from '../fields.ts'
import type { IssueEdit, IssueRow } from '../model.ts'
import { hasWrites, loadOccurrencesByIssue, occurrenceStatements } from '../occurrences/storage.ts'
import { isNewlyExploited } from '../priority/rank.ts'
import { readThreats } from '../priority/threats.ts'
import {
  contentRow,
  loadTexts,
  historyInserts,
  lockIssues,
  tagUpdates,
  type Cause,
} from '../storage.ts'
import { savingReplaced } from '../undo/save.ts'
import { applyEdit, type AppliedEdit } from './apply-edit.ts'
import { changedColumns, changesRanking } from './differences.ts'
import { readProjectRules } from './project-rules.ts'
import { revisedFields } from './revised-fields.ts'
import { requireRoomForComments } from './size-limits.ts'
import { valueChanges } from '../../../../platform/audit/index.ts'

export interface IssueEditOrder {
  id: string
  edit: IssueEdit
}

interface Change {
  id: string
  projectId: string
  fields: string[]
  values: ValueChange[]
}

/** At most so many issues are held in memory at once, and fewer if they are large. */
const BATCH = 1_000

/** The database stores this many while the next are written out. */
const SLICE = 500

/** In the order of their ids, in which all callers lock them. */
async function* batchesOf(ctx: Context, edits: Map<string, IssueEdit>) {
  for (const ids of slices([...edits.keys()].toSorted(), BATCH)) {
    if (ids.length === 1) {
      yield ids
      continue
    }
    const readsContent = ids.some((id) => readsOf(edits.get(id) ?? {}) !== 'row')
    const bytesOf = await measureIssues(ctx, ids, readsContent ? 'content' : 'row')
    yield* batchesByBytes(ids, bytesOf)
  }
}

/** A received finding has none: its text is the testers', and they could not erase a secret here. */
function revisionOf(ctx: Context, outcome: AppliedEdit) {
  const { before, row, oldText, text, changed } = outcome
  if (!changed || !oldText || !text || ctx.origin === 'peer') return []
  return {
    subject: { issueId: row.id },
    at: row.updated,
    draft: row.draft,
    before: revisedFields(before, oldText),
    after: revisedFields(row, text),
  }
}

async function changeInProject(
  ctx: Context,
  projectId: string,
  rows: IssueRow[],
  edits: Map<string, IssueEdit>,
  cause: Cause,
) {
  const editOf = (row: IssueRow) => edits.get(row.id) ?? {}
  const rules = await readProjectRules(ctx, projectId)
  const byReads = groupBy(rows, (row) => readsOf(editOf(row)))
  const idsOf = (reads: 'clocks' | 'content') => (byReads.get(reads) ?? []).map(({ id }) => id)
  const texts = await loadTexts(ctx, idsOf('content'))
  const withOccurrences = new Set([...idsOf('content'), ...idsOf('clocks')])
  const occurrencesOf = await loadOccurrencesByIssue(
    ctx,
    [...withOccurrences],
    cause.readOccurrences,
  )
  const cves = rows.flatMap((row) => [...row.cves, ...(editOf(row).data?.cve ?? [])])
  const threats = withOccurrences.size > 0 ? await readThreats(ctx, projectId, cves) : undefined

  const outcomes = await mapGivingWay(rows, (row) => {
    const occurrences = withOccurrences.has(row.id) ? (occurrencesOf.get(row.id) ?? []) : undefined
    return applyEdit(
      ctx,
      { row, occurrences, text: texts.get(row.id) },
      editOf(row),
      rules,
      threats,
    )
  })
  const changed = outcomes.filter((outcome) => outcome.changed)
  const toStore = outcomes.filter(
    (outcome) =>
      outcome.changed ||
      changesRanking(outcome) ||
      editOf(outcome.row).scan ||
      (outcome.writes && hasWrites(outcome.writes)),
  )

  // An import can be undone only in the issues that nobody else has changed since.
  for (const { row } of cause.importId ? toStore : changed)
    if (!editOf(row).keepsImport) row.importId = cause.importId ?? null

  async function* statements() {
    for (const slice of slices(toStore, SLICE)) {
      const stored = slice.map(({ row }) => row)
      const contents = slice.flatMap((each) =>
        each.text && each.changed ? contentRow(each.text, each.row) : [],
      )
      const revisions = slice.flatMap((outcome) => revisionOf(ctx, outcome))
      yield* together(
        cause.importId ? savingReplaced(cause.importId, slice) : [],
        updates('issues', 'id', stored, changedColumns(slice)),
        updates('issue_contents', 'issueId', contents),
        tagUpdates(slice.filter(({ isRetagged }) => isRetagged)),
        historyInserts(ctx, slice, cause),
        revisionInserts(ctx, revisions, cause.importId),
        occurrenceStatements(slice.flatMap(({ writes }) => writes ?? [])),
      )
    }
  }

  await rollingUpEdits(ctx, changed, () => runAll(ctx, statements()))
  await storeAcceptances(
    ctx,
    outcomes.flatMap(({ acceptances }) => acceptances),
    cause,
  )
  // A merge brings no news, and `rankAgain` leaves the telling to its caller.
  const isNews = (edit: IssueEdit) => !edit.rankAgain && !edit.occurrences?.take
  const exploitedIds = toStore
    .filter(({ before, row }) => isNewlyExploited(before, row) && isNews(editOf(row)))
    .map(({ row }) => row.id)
  return {
    changes: changed.map(({ before, row, fields }) => ({
      id: row.id,
      projectId,
      fields,
      // Auditors read the log, and see nothing of a draft.
      values: before.draft ? [] : valueChanges('issue', before, row),
    })),
    exploitedIds,
  }
}

function detailsOf(changes: Change[]): EventDetails['issues.changed'] {
  const idsOf = (some: Change[]) => some.map(({ id }) => id)
  const whereOnlySome = (field: string) => {
    const some = changes.filter(({ fields }) => fields.includes(field))
    return some.length > 0 && some.length < changes.length ? idsOf(some) : undefined
  }
  return {
    issueIds: idsOf(changes),
    fields: distinct(changes.flatMap(({ fields }) => fields)),
    publishedIds: whereOnlySome('draft'),
    movedIds: whereOnlySome('status'),
  }
}

/**
 * The one way in which issues change, for people, imports and jobs alike. The caller has checked
 * the actor's rights. Returns the ids of the issues that now differ.
 */
export async function changeIssues(
  ctx: Context,
  orders: IssueEditOrder[],
  cause: Cause = {},
): Promise<Set<string>> {
  const edits = new Map(orders.map(({ id, edit }) => [id, edit]))
  const changes: Change[] = []
  const exploited: { id: string; projectId: string }[] = []
  for await (const batch of batchesOf(ctx, edits)) {
    const rows = await lockIssues(ctx, batch)
    // Drydock writes the short comments for Jira's changes itself, and a full history must not stop the sync.
    const commented = batch.filter((id) => edits.get(id)?.comment && ctx.origin !== 'jira')
    await requireRoomForComments(ctx, commented)
    for (const [projectId, projectRows] of groupBy(rows, (row) => row.projectId)) {
      const done = await changeInProject(ctx, projectId, projectRows, edits, cause)
      changes.push(...done.changes)
      exploited.push(...done.exploitedIds.map((id) => ({ id, projectId })))
    }
  }

  for (const [projectId, inProject] of groupBy(changes, (change) => change.projectId))
    await emit(
      ctx,
      'issues.changed',
      detailsOf(inProject),
      projectId,
      inProject.flatMap(({ values }) => values),
    )
  for (const [projectId, inProject] of groupBy(exploited, (issue) => issue.projectId))
    await emit(ctx, 'issues.exploited', { issueIds: inProject.map(({ id }) => id) }, projectId)
  return new Set(changes.map(({ id }) => id))
}
