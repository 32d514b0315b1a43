import { isDeepStrictEqual } from 'node:util'
import { dayOf } from '@drydock/contracts'
import { distinct } from '../../../../platform/collections.ts'
import { COLUMNS } from '../fields.ts'
import type { HistoryEntry, IssueContent, IssueRow } from '../model.ts'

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

/** The columns that any of these edits has set. The others need not be written. */
export const changedColumns = (edits: { before: IssueRow; row: IssueRow }[]) =>
  (Object.keys(edits[0]?.row ?? {}) as (keyof IssueRow)[]).filter((column) =>
    edits.some(({ before, row }) => before[column] !== row[column]),
  )

export function changedContentFields(before: IssueContent, after: IssueContent): string[] {
  const oldData = new Map<string, unknown>(Object.entries(before.data))
  const newData = new Map<string, unknown>(Object.entries(after.data))
  const dataFields = [...new Set([...oldData.keys(), ...newData.keys()])]
    .filter((key) => !isDeepStrictEqual(oldData.get(key), newData.get(key)))
    .map((key) => `data.${key}`)
  return isDeepStrictEqual(before.assets, after.assets) ? dataFields : [...dataFields, 'assets']
}

export function historyOf(
  before: IssueRow,
  after: IssueRow,
  comment: string | undefined,
): HistoryEntry[] {
  const history: HistoryEntry[] = []
  if (before.draft && !after.draft)
    history.push({ field: 'published', oldValue: null, newValue: null })
  // A retest that ends in the same status is still worth its comment.
  if (before.status !== after.status || before.resolution !== after.resolution || comment) {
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
