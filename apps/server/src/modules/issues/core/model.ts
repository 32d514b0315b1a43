import type { Asset, Day, IssueData, IssuePatch, Score } from '@drydock/contracts'
import type { ChangedField, Issue } from '../../../generated/client.ts'
import type { ColumnsSetBy } from './fields.ts'

type ScoreColumn = 'totalScore' | 'givenScore' | 'criticalityScore' | 'probabilityScore'

/** A row of `issues`. A check constraint holds its scores to their range. */
export type IssueRow = Omit<Issue, ScoreColumn> & Record<ScoreColumn, Score | null>

/** An imported asset keeps the key by which later scans know it. */
export type StoredAsset = Asset & { key?: string }

/** A row of `issue_contents`, less what it repeats of the issue. */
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
  /** With a completing status: the earlier day on which another tracker closed it. */
  completedOn?: Day | undefined
  scan?: Partial<ColumnsSetBy<'scan'>>
}

export interface HistoryEntry {
  field: ChangedField
  oldValue: string | null
  newValue: string | null
  comment?: string | undefined
}
