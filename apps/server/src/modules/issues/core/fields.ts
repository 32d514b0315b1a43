// Every column of an issue and every key of an edit is listed here, so a new one does not compile
// until it has its place.
import type { IssueAbilities } from '@drydock/contracts'
import { pick } from '../../../platform/collections.ts'
import type { IssueEdit, IssueRow } from './model.ts'

/**
 * What sets each column. `edit` columns come from `editRow`. A change to one with a `field` is stored,
 * and events and rescans know it by that name. The others follow from those, or are bookkeeping.
 */
export const COLUMNS = {
  name: { setBy: 'edit', field: 'name' },
  tags: { setBy: 'edit', field: 'tags' },
  draft: { setBy: 'edit', field: 'draft' },
  published: { setBy: 'edit', field: 'draft' },
  status: { setBy: 'edit', field: 'status' },
  resolution: { setBy: 'edit', field: 'status' },
  completed: { setBy: 'edit', field: 'status' },
  completedDay: { setBy: 'edit', field: 'status' },
  reopenOn: { setBy: 'edit', field: 'reopenOn' },
  dismissScope: { setBy: 'edit', field: 'dismissScope' },
  acceptanceId: { setBy: 'edit', field: 'acceptance' },
  totalScore: { setBy: 'edit', field: 'score' },
  givenScore: { setBy: 'edit', field: 'score' },
  criticalityScore: { setBy: 'edit', field: 'score' },
  probabilityScore: { setBy: 'edit', field: 'score' },
  cvssScore: { setBy: 'edit', field: 'score' },
  cvssVector: { setBy: 'edit', field: 'score' },
  discoveredAt: { setBy: 'edit', field: 'sla' },
  slaStart: { setBy: 'edit', field: 'sla' },
  sla: { setBy: 'edit', field: 'sla' },
  slaManualSet: { setBy: 'edit', field: 'sla' },

  priority: { setBy: 'ranking' },
  kev: { setBy: 'ranking' },
  exposure: { setBy: 'ranking' },
  cves: { setBy: 'ranking' },

  assetCount: { setBy: 'occurrences' },
  firstAsset: { setBy: 'occurrences' },
  ips: { setBy: 'occurrences' },
  hostnames: { setBy: 'occurrences' },
  ports: { setBy: 'occurrences' },
  components: { setBy: 'occurrences' },
  fixedCount: { setBy: 'occurrences' },
  dismissedCount: { setBy: 'occurrences' },
  notScannedSince: { setBy: 'occurrences' },
  notReportedSince: { setBy: 'occurrences' },

  customValues: { setBy: 'content' },

  source: { setBy: 'scan' },
  ruleId: { setBy: 'scan' },
  fingerprint: { setBy: 'scan' },
  scanDigest: { setBy: 'scan' },
  reportedKev: { setBy: 'scan' },
  reportedEpss: { setBy: 'scan' },
  firstSeen: { setBy: 'scan' },
  lastSeen: { setBy: 'scan' },
  merged: { setBy: 'scan' },
  decisionId: { setBy: 'scan' },

  id: { setBy: 'command' },
  projectId: { setBy: 'command' },
  number: { setBy: 'command' },
  authorId: { setBy: 'command' },
  created: { setBy: 'command' },
  updated: { setBy: 'command' },
  version: { setBy: 'command' },
  previousId: { setBy: 'command' },
  review: { setBy: 'command' },
  importId: { setBy: 'command' },
  past: { setBy: 'command' },
} as const satisfies Record<
  keyof IssueRow,
  | { setBy: 'edit'; field: string }
  | { setBy: 'ranking' | 'content' | 'occurrences' | 'scan' | 'command' }
>

type Columns = typeof COLUMNS
type Setter = Columns[keyof Columns]['setBy']

export type ColumnsSetBy<By extends Setter> = {
  [
    Column in keyof IssueRow as Columns[Column]['setBy'] extends By ? Column : never
  ]: IssueRow[Column]
}

const SCAN_COLUMNS = (Object.keys(COLUMNS) as (keyof Columns)[]).filter(
  (column) => COLUMNS[column].setBy === 'scan',
)

export const scanColumnsOf = (row: IssueRow): ColumnsSetBy<'scan'> => pick(row, SCAN_COLUMNS)

/**
 * What must be read to apply an edit. `clocks` adds the occurrences, whose deadlines it moves. `content`
 * adds the text too, and is also for a column which `issue_contents` repeats or searches.
 */
export type Reads = 'row' | 'clocks' | 'content'

interface EditKey {
  /** The right that a person needs to send it. */
  takes: keyof IssueAbilities
  reads: Reads
}

export const EDIT_KEYS: Record<keyof IssueEdit, EditKey> = {
  name: { takes: 'edit', reads: 'content' },
  draft: { takes: 'edit', reads: 'content' },
  data: { takes: 'edit', reads: 'content' },
  assets: { takes: 'edit', reads: 'content' },
  totalScore: { takes: 'edit', reads: 'content' },
  criticalityScore: { takes: 'edit', reads: 'content' },
  probabilityScore: { takes: 'edit', reads: 'content' },
  cvssScore: { takes: 'edit', reads: 'content' },
  cvssVector: { takes: 'edit', reads: 'content' },
  tags: { takes: 'edit', reads: 'row' },
  addTags: { takes: 'edit', reads: 'row' },
  removeTags: { takes: 'edit', reads: 'row' },
  discoveredAt: { takes: 'edit', reads: 'clocks' },
  addAttachments: { takes: 'edit', reads: 'row' },
  removeAttachments: { takes: 'edit', reads: 'row' },

  status: { takes: 'progress', reads: 'row' },
  comment: { takes: 'progress', reads: 'row' },
  version: { takes: 'progress', reads: 'row' },

  reopenOn: { takes: 'decide', reads: 'row' },
  dismissScope: { takes: 'decide', reads: 'row' },
  sla: { takes: 'decide', reads: 'row' },
  slaRecalculate: { takes: 'decide', reads: 'clocks' },

  // No request has these.
  occurrences: { takes: 'edit', reads: 'content' },
  editedFields: { takes: 'edit', reads: 'content' },
  scan: { takes: 'edit', reads: 'row' },
  keepsImport: { takes: 'edit', reads: 'row' },
  acceptanceId: { takes: 'edit', reads: 'row' },
  completedOn: { takes: 'edit', reads: 'row' },
  slaDaysChanged: { takes: 'edit', reads: 'clocks' },
  rankAgain: { takes: 'edit', reads: 'clocks' },
}

export const keysOf = (edit: IssueEdit) =>
  (Object.keys(EDIT_KEYS) as (keyof IssueEdit)[]).filter((key) => edit[key] !== undefined)

export function readsOf(edit: IssueEdit): Reads {
  const all = new Set(keysOf(edit).map((key) => EDIT_KEYS[key].reads))
  if (all.has('content')) return 'content'
  return all.has('clocks') ? 'clocks' : 'row'
}
