// Decides what a scan means for the issues that its source already has.
import {
  FIX_UNCONFIRMED,
  NEW_ISSUE,
  RETEST_REQUIRED,
  type Score,
  type Status,
} from '@drydock/contracts'
import type { Finding, ScannedAsset } from '@drydock/scanners'
import type { Context } from '../../../platform/context.ts'
import {
  loadContents,
  type IssueEdit,
  type IssueEditOrder,
  type NewIssue,
} from '../../issues/core/index.ts'
import type { CarriedState } from './carried-state.ts'
import {
  isDismissed,
  isUpToDate,
  assetsByIssue,
  withStatusByHand,
  type KnownIssue,
} from './known-issues.ts'
import { editFrom, newIssueFrom } from './merge-finding.ts'
import type { ScanSummary } from './spool.ts'

export interface ImportSetting {
  projectId: string
  source: string
  /** True if the caller asked for it and the scan did not fail. */
  closeMissing: boolean
  minScore: Score | undefined
  /** False when the source's latest file comes again: that is no evidence against a fix. */
  isNewScan: boolean
  /** The latest file comes again with the same options, and so leaves its issues alone. */
  isRepeat: boolean
  stateOf: (finding: Finding) => CarriedState | undefined
}

export interface ImportPlan {
  newIssues: NewIssue[]
  edits: IssueEditOrder[]
  /** For each finding that makes no new issue, the id of the issue that it is. */
  matchedIds: Set<string>
  /** Findings of a repeated file whose issue someone has deleted. */
  leftDeleted: number
  /** Also holds dismissed issues that share a finding with another. */
  seenIds: Set<string>
  reopenedIds: Set<string>
}

const claimsFix = ({ status, resolution }: Pick<KnownIssue, 'status' | 'resolution'>) =>
  resolution === 'fixed' || status === RETEST_REQUIRED

/** A row that says "fixed" or "accepted" is no evidence that the fault is still there. */
const reportsAsOpen = (stated: Status | undefined) =>
  !stated || (stated.resolution === null && stated.name !== RETEST_REQUIRED)

/** Plans a batch of the scan's findings. */
export async function planFindings(
  ctx: Context,
  findings: Finding[],
  scan: ScanSummary,
  knownByFingerprint: Map<string | null, KnownIssue[]>,
  { source, closeMissing, isNewScan, isRepeat, stateOf }: ImportSetting,
): Promise<ImportPlan> {
  const now = ctx.clock.now()
  const issuesOf = ({ fingerprint }: Finding) => knownByFingerprint.get(fingerprint) ?? []
  const idsOf = (some: Finding[]) => some.flatMap(issuesOf).map(({ id }) => id)
  const outdated = findings.filter(
    (finding) => !isUpToDate(finding, issuesOf(finding), closeMissing),
  )
  const contents = await loadContents(ctx, idsOf(outdated))
  const withStatedStatus = findings.filter((finding) => stateOf(finding)?.status)
  const setByHand = await withStatusByHand(ctx, idsOf(withStatedStatus))
  const plan: ImportPlan = {
    newIssues: [],
    edits: [],
    matchedIds: new Set(),
    leftDeleted: 0,
    seenIds: new Set(),
    reopenedIds: new Set(),
  }

  function create(finding: Finding, assets: ScannedAsset[]) {
    const { status, ...carried } = stateOf(finding) ?? {}
    const issue = {
      ...newIssueFrom(finding, assets, source, now),
      ...carried,
      status: status?.name,
    }
    plan.newIssues.push(issue)
  }

  function nextStatus(issue: KnownIssue, stated: Status | undefined): string | undefined {
    if (claimsFix(issue) && reportsAsOpen(stated)) {
      if (!isNewScan) return undefined
      plan.reopenedIds.add(issue.id)
      return FIX_UNCONFIRMED
    }
    const isNews = stated && ![issue.status, NEW_ISSUE].includes(stated.name)
    return isNews && !setByHand.has(issue.id) ? stated.name : undefined
  }

  function see(issue: KnownIssue, finding: Finding, assets: ScannedAsset[]) {
    plan.seenIds.add(issue.id)
    if (isRepeat || isDismissed(issue)) return
    const content = contents.get(issue.id)
    const state = stateOf(finding)
    const skippedKeys = new Set(scan.skippedAssets.get(finding.fingerprint))
    const keepsAbsent = (key: string) =>
      skippedKeys.has(key) || (scan.assetsAccumulate ? !closeMissing : scan.failed)
    const edit: IssueEdit = {
      ...(content && editFrom(finding, assets, { ...issue, content }, keepsAbsent)),
      ...(content && !issue.discoveredAt && { discoveredAt: state?.discoveredAt }),
      status: nextStatus(issue, state?.status),
    }
    if (!content && !edit.status) return
    plan.edits.push({
      id: issue.id,
      edit: { ...edit, completedOn: edit.status && state?.completedOn },
    })
  }

  for (const finding of findings) {
    const issues = issuesOf(finding)
    const assetsOf = isUpToDate(finding, issues, closeMissing)
      ? new Map([[issues[0], finding.assets]])
      : assetsByIssue(finding, issues, contents, scan.assetsAccumulate)
    for (const [issue, assets] of assetsOf) {
      if (issue) see(issue, finding, assets)
      else if (isRepeat) plan.leftDeleted++
      else create(finding, assets)
    }
    const matched = [...assetsOf.keys()].filter((issue) => issue !== undefined)
    const main = matched.find((issue) => !isDismissed(issue)) ?? matched[0]
    if (main && !assetsOf.has(undefined)) plan.matchedIds.add(main.id)
  }
  return plan
}

/** Sorts out the issues that no finding of the scan stands for. */
export function planAbsent(
  absent: KnownIssue[],
  scan: ScanSummary,
  { closeMissing, minScore = 0 }: ImportSetting,
) {
  const isSkipped = ({ fingerprint }: KnownIssue) => scan.skippedAssets.has(fingerprint ?? '')
  const isToClose = (issue: KnownIssue) =>
    issue.resolution === null && !isSkipped(issue) && (issue.totalScore ?? minScore) >= minScore
  return {
    skippedIds: absent.filter(isSkipped).map(({ id }) => id),
    closedIds: closeMissing ? absent.filter(isToClose).map(({ id }) => id) : [],
  }
}
