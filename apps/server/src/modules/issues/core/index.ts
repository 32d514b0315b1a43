export { personOf, refusalOfTerm } from './acceptances/policy.ts'
export { STILL_STANDS } from './acceptances/standing.ts'
export { copyAcceptances, storeAcceptances } from './acceptances/storage.ts'
export { recordAssignments } from './assignment-history.ts'
export { withCvssScore } from './check-edit.ts'
export { batchesByBytes, measureIssues } from './batches.ts'
export { editSelection } from './bulk.ts'
export { mustStartAsDraft, setReviewState } from './commands/approval.ts'
export { changeIssues } from './commands/change-issues.ts'
export type { IssueEditOrder } from './commands/read-for-edits.ts'
export { createIssues, type NewIssue } from './commands/create-issues.ts'
export { deleteIssues, trashIssues } from './commands/delete-issues.ts'
export { readProjectRules, type ProjectRules } from './commands/project-rules.ts'
export { scanColumnsOf } from './fields.ts'
export { issueHandlers } from './handlers.ts'
export { listHandlers } from './list-handlers.ts'
export type { IssueContent, IssueEdit, IssueRow, IssueText } from './model.ts'
export { listAdoptablePlaces, type AdoptablePlace } from './occurrences/adoptable.ts'
export type * from './occurrences/model.ts'
export {
  loadPlacedContents,
  loadPlaces,
  type Place,
  type PlacedContent,
} from './occurrences/places.ts'
export { signatureOf } from './occurrences/replace-assets.ts'
export {
  decisionOf,
  detached,
  evidenceHashOf,
  followsIssue,
  holdsAsset,
  hostColumnOf,
  isListed,
  stateOf,
  UNDECIDED,
} from './occurrences/rows.ts'
export {
  findRescanned,
  listScannedFindings,
  loadScannedOccurrences,
  lockScannedIssues,
  type ScannedFinding,
  type ScannedIssue,
  type Series,
} from './occurrences/scanned.ts'
export { loadOccurrences } from './occurrences/storage.ts'
export { outgoingContent, outgoingPlaces, type OutgoingContent } from './outgoing.ts'
export { keepPrioritiesCurrent, reprioritise } from './priority/reprioritise.ts'
export { countOccurrences } from './present.ts'
export type { GroupBy } from './query/fields.ts'
export { countEach, countPairs, readTallies, valuesOf } from './query/tallies.ts'
export { chosenIssueSet } from './query/chosen-set.ts'
export { PACKAGE_KEY, patchKeySql, remedySql } from './query/fix-keys.ts'
export { findProjectsWithAcceptances } from './query/has-acceptances.ts'
export { findProjectsWithHosts } from './query/has-hosts.ts'
export { matchesAddress, matchesName } from './query/host-filters.ts'
export { issueSet, issueSetFrom } from './query/issue-set.ts'
export { readQueryContext, type QueryContext } from './query/query-context.ts'
export { countOpenIssues } from './query/open-counts.ts'
export { selectIssues } from './query/selection.ts'
export { readAssignees, readIssue } from './read-issue.ts'
export { reopenDismissed } from './reopen.ts'
export { recordRule } from './rule-history.ts'
export { loadRevised, revisionHandlers } from './revision-handlers.ts'
export {
  loadContents,
  loadIssue,
  loadTexts,
  lockIssues,
  lockIssuesWhole,
  lockProjectIssues,
} from './storage.ts'
export { indexText } from './text-index.ts'
export { restoreIssues } from './undo/restore.ts'
export { markSeen } from './undo/save.ts'
export { removedTagField } from './commands/differences.ts'
export { continueNumbers } from './numbers.ts'
