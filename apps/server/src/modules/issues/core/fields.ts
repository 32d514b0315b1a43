// Every column of an issue and every key of an edit is listed here, so a new one does not compile
// until it has its place.
import type { IssueAbilities } from '@drydock/contracts'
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

  assetCount: { setBy: 'content' },
  firstAsset: { setBy: 'content' },
  ips: { setBy: 'content' },
  hostnames: { setBy: 'content' },
  ports: { setBy: 'content' },
  customValues: { setBy: 'content' },

  source: { setBy: 'scan' },
  ruleId: { setBy: 'scan' },
  fingerprint: { setBy: 'scan' },
  scanDigest: { setBy: 'scan' },
  firstSeen: { setBy: 'scan' },
  lastSeen: { setBy: 'scan' },

  id: { setBy: 'command' },
  projectId: { setBy: 'command' },
  number: { setBy: 'command' },
  authorId: { setBy: 'command' },
  created: { setBy: 'command' },
  updated: { setBy: 'command' },
  version: { setBy: 'command' },
} as const satisfies Record<
  keyof IssueRow,
  { setBy: 'edit'; field: string } | { setBy: 'content' | 'scan' | 'command' }
>

type Columns = typeof COLUMNS
type Setter = Columns[keyof Columns]['setBy']

export type ColumnsSetBy<By extends Setter> = {
  [
    Column in keyof IssueRow as Columns[Column]['setBy'] extends By ? Column : never
  ]: IssueRow[Column]
}

interface EditKey {
  /** The right that a person needs to send it. */
  takes: keyof IssueAbilities
  /** It changes `issue_contents`, or a column which that table repeats or searches. */
  touchesContent: boolean
}

export const EDIT_KEYS: Record<keyof IssueEdit, EditKey> = {
  name: { takes: 'edit', touchesContent: true },
  draft: { takes: 'edit', touchesContent: true },
  data: { takes: 'edit', touchesContent: true },
  assets: { takes: 'edit', touchesContent: true },
  totalScore: { takes: 'edit', touchesContent: true },
  criticalityScore: { takes: 'edit', touchesContent: true },
  probabilityScore: { takes: 'edit', touchesContent: true },
  cvssScore: { takes: 'edit', touchesContent: true },
  cvssVector: { takes: 'edit', touchesContent: true },
  tags: { takes: 'edit', touchesContent: false },
  addTags: { takes: 'edit', touchesContent: false },
  removeTags: { takes: 'edit', touchesContent: false },
  discoveredAt: { takes: 'edit', touchesContent: false },
  addAttachments: { takes: 'edit', touchesContent: false },
  removeAttachments: { takes: 'edit', touchesContent: false },

  status: { takes: 'progress', touchesContent: false },
  comment: { takes: 'progress', touchesContent: false },
  version: { takes: 'progress', touchesContent: false },

  reopenOn: { takes: 'decide', touchesContent: false },
  sla: { takes: 'decide', touchesContent: false },
  slaRecalculate: { takes: 'decide', touchesContent: false },

  // No request has these.
  scannedKeys: { takes: 'edit', touchesContent: true },
  scan: { takes: 'edit', touchesContent: false },
  completedOn: { takes: 'edit', touchesContent: false },
  slaDaysChanged: { takes: 'edit', touchesContent: false },
}

export const keysOf = (edit: IssueEdit) =>
  (Object.keys(EDIT_KEYS) as (keyof IssueEdit)[]).filter((key) => edit[key] !== undefined)
