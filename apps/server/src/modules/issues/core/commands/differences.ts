import { isDeepStrictEqual } from 'node:util'
import { dayOf, inEnglish, type Phrase } from '@drydock/contracts'
import { distinct } from '../../../../platform/collections.ts'
import { COLUMNS } from '../fields.ts'
import type { HistoryEntry, IssueRow, IssueText } from '../model.ts'
import type { OccurrenceRow } from '../occurrences/model.ts'
import type { OccurrenceWrites } from '../occurrences/storage.ts'

const EDITED_COLUMNS = Object.entries(COLUMNS).flatMap(([column, rule]) =>
  rule.setBy === 'edit' ? { column: column as keyof IssueRow, field: rule.field } : [],
)

/** The names of what differs, as events and `editedFields` know them. */
export function changedRowFields(before: IssueRow, after: IssueRow): string[] {
  const changed = EDITED_COLUMNS.filter(
    ({ column }) =>
      before[column] !== after[column] && !isDeepStrictEqual(before[column], after[column]),
  )
  return distinct(changed.map(({ field }) => field))
}

/** How `editedFields` remembers that a person took a tag off, so that no import puts it back. */
export const removedTagField = (tag: string) => `tags.${tag}`

export const removedTagFields = (before: IssueRow, after: IssueRow) =>
  before.tags.filter((tag) => !after.tags.includes(tag)).map(removedTagField)

/** A ranking is stored, but is no change: it follows from other things. */
export const changesRanking = ({ before, row }: { before: IssueRow; row: IssueRow }) =>
  before.priority !== row.priority || before.kev !== row.kev || before.exposure !== row.exposure

/** The columns that any of these edits has set. The others need not be written. */
export function changedColumns(edits: { before: IssueRow; row: IssueRow }[]) {
  const changed = new Set<keyof IssueRow>()
  let column: keyof IssueRow
  for (const { before, row } of edits)
    for (column in row) if (row[column] !== before[column]) changed.add(column)
  return [...changed]
}

export function changedTextFields(before: IssueText, after: IssueText): string[] {
  const oldData = new Map<string, unknown>(Object.entries(before.data))
  const newData = new Map<string, unknown>(Object.entries(after.data))
  return [...new Set([...oldData.keys(), ...newData.keys()])]
    .filter((key) => !isDeepStrictEqual(oldData.get(key), newData.get(key)))
    .map((key) => `data.${key}`)
}

/** The other columns of an occurrence only keep track of scans and clocks. */
const SHOWN_COLUMNS = new Set<keyof OccurrenceRow>([
  'issueId',
  'position',
  'asset',
  'evidence',
  'removed',
  'resolution',
  'status',
  'dismissScope',
  'reopenOn',
  'acceptanceId',
])

export const changesAssets = ({ added, changed }: OccurrenceWrites) =>
  added.length > 0 ||
  changed.some(({ columns }) => columns.some((column) => SHOWN_COLUMNS.has(column)))

export const notesAsHistory = (notes: Phrase[], comment?: string) =>
  notes.map((note, index): HistoryEntry => ({
    field: 'occurrences',
    oldValue: null,
    newValue: inEnglish(note),
    newValuePhrase: note,
    comment: index === 0 ? comment : undefined,
  }))

export function historyOf(
  before: IssueRow,
  after: IssueRow,
  comment: string | undefined,
  notes: Phrase[],
): HistoryEntry[] {
  const isMoved = before.status !== after.status || before.resolution !== after.resolution
  const history = notesAsHistory(notes, isMoved ? undefined : comment)
  if (before.draft && !after.draft)
    history.push({ field: 'published', oldValue: null, newValue: null })
  // A retest that ends in the same status is still worth its comment.
  if (isMoved || (comment && notes.length === 0)) {
    history.push({ field: 'status', oldValue: before.status, newValue: after.status, comment })
  }
  if (before.totalScore !== after.totalScore) {
    history.push({
      field: 'totalScore',
      oldValue: before.totalScore?.toString() ?? null,
      newValue: after.totalScore?.toString() ?? null,
    })
  }
  // A new status clears the end date too, which needs no entry of its own.
  const days =
    after.reopenOn || before.status === after.status
      ? (['sla', 'reopenOn'] as const)
      : (['sla'] as const)
  for (const field of days) {
    const oldValue = before[field] && dayOf(before[field])
    const newValue = after[field] && dayOf(after[field])
    if (oldValue !== newValue) history.push({ field, oldValue, newValue })
  }
  return history
}
