import type { Asset, IssueData, IssuePatch, Score } from '@drydock/contracts'
import type { ChangedField, Issue } from '../../generated/client.ts'

type ScoreColumn = 'totalScore' | 'givenScore' | 'criticalityScore' | 'probabilityScore'

/** A row of `issues`. A check constraint holds its scores to their range. */
export type IssueRow = Omit<Issue, ScoreColumn> & Record<ScoreColumn, Score | null>

/** An imported asset keeps the key by which later scans know it. */
export type StoredAsset = Asset & { key?: string }

/** The columns of an issue that `issue_contents` repeats, for searches. */
export const SEARCH_COLUMNS = ['projectId', 'number', 'draft', 'totalScore'] as const

/** The rest of a row of `issue_contents`. */
export interface IssueContent {
  issueId: string
  /** The built-in fields, and the custom ones by name. */
  data: IssueData & Record<string, unknown>
  assets: StoredAsset[]
  searchText: string
  editedFields: string[]
  scannedKeys: string[]
}

/** A change to an issue, whoever makes it. What is undefined stays as it is. */
export interface IssueEdit extends Omit<IssuePatch, 'assets'> {
  addTags?: string[]
  removeTags?: string[]
  assets?: StoredAsset[]
  scannedKeys?: string[]
  /** The SLA days have changed: work the deadline out again from the same start. */
  slaDaysChanged?: boolean
  scan?: Partial<
    Pick<IssueRow, 'source' | 'ruleId' | 'fingerprint' | 'scanDigest' | 'firstSeen' | 'lastSeen'>
  >
}

export interface HistoryEntry {
  field: ChangedField
  oldValue: string | null
  newValue: string | null
  comment?: string | undefined
}
