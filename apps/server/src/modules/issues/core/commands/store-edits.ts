// Writes what a batch of edits has made of its issues.
import { slices } from '../../../../platform/collections.ts'
import type { Context } from '../../../../platform/context.ts'
import { runAll, together, updates } from '../../../../platform/database/bulk.ts'
import { revisionInserts } from '../../../editing/revisions/index.ts'
import { rollingUpEdits } from '../../rollups/index.ts'
import { storeAcceptances } from '../acceptances/storage.ts'
import { hasWrites, occurrenceStatements } from '../occurrences/storage.ts'
import { contentRow, historyInserts, tagUpdates, type Cause } from '../storage.ts'
import { savingReplaced } from '../undo/save.ts'
import type { AppliedEdit } from './apply-edit.ts'
import { changedColumns, changesRanking } from './differences.ts'
import { revisedFields } from './revised-fields.ts'

/** The database stores this many while the next are written out. */
const SLICE = 500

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

async function* statementsFor(ctx: Context, outcomes: AppliedEdit[], cause: Cause) {
  for (const slice of slices(outcomes, SLICE)) {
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

const needsStoring = (outcome: AppliedEdit) =>
  outcome.changed ||
  changesRanking(outcome) ||
  outcome.edit.scan ||
  (outcome.writes && hasWrites(outcome.writes))

export async function storeEdits(ctx: Context, outcomes: AppliedEdit[], cause: Cause) {
  const changed = outcomes.filter((outcome) => outcome.changed)
  const toStore = outcomes.filter(needsStoring)

  // An import can be undone only in the issues that nobody else has changed since.
  for (const { row, edit } of cause.importId ? toStore : changed)
    if (!edit.keepsImport) row.importId = cause.importId ?? null

  await rollingUpEdits(ctx, changed, () => runAll(ctx, statementsFor(ctx, toStore, cause)))
  await storeAcceptances(
    ctx,
    outcomes.flatMap(({ acceptances }) => acceptances),
    cause,
  )
}
