// Decides what a scan means for the issues that its source already has.
import { FIX_CONFIRMED, FIX_UNCONFIRMED, RETEST_REQUIRED } from '@drydock/contracts'
import type { Finding, Scan, ScannedAsset } from '@drydock/scanners'
import { groupBy } from '../../platform/collections.ts'
import type { Context } from '../../platform/context.ts'
import {
  loadContents,
  type IssueContent,
  type IssueEdit,
  type IssueEditOrder,
  type IssueRow,
  type NewIssue,
} from '../issues/index.ts'
import { editFrom, newIssueFrom } from './merge-finding.ts'

type KnownIssue = Pick<
  IssueRow,
  'id' | 'fingerprint' | 'scanDigest' | 'status' | 'resolution' | 'assetCount'
>

export interface ImportSetting {
  projectId: string
  source: string
  closeMissing: boolean
  /** False when the source's latest file comes again: that is no evidence against a fix. */
  isNewScan: boolean
}

export interface ImportPlan {
  newIssues: NewIssue[]
  edits: IssueEditOrder[]
  /** For each finding that makes no new issue, the id of the issue that it is. */
  matchedIds: string[]
  /** Also holds dismissed issues that share a finding with another. */
  seenIds: Set<string>
  reopenedIds: Set<string>
  closedIds: string[]
}

const lockKnownIssues = ({ db }: Context, { projectId, source }: ImportSetting) => db.$queryRaw<
  KnownIssue[]
>`
  SELECT id, fingerprint, "scanDigest", status, resolution, "assetCount" FROM issues
  WHERE "projectId" = ${projectId}::uuid AND source = ${source} ORDER BY id FOR NO KEY UPDATE`

const isDismissed = (issue: KnownIssue) => issue.resolution === 'dismissed'

/** The usual case in a rescan, and told without reading the issue's text. */
function isUpToDate(
  finding: Finding,
  [issue, another]: KnownIssue[],
  closeMissing: boolean,
): boolean {
  if (!issue || another) return false
  return (
    issue.scanDigest === finding.digest &&
    (!closeMissing || issue.assetCount === finding.assets.length)
  )
}

/**
 * Shares a finding's assets out among its issues. There are several when a new asset turned up
 * under a dismissed one: the dismissal covers only the assets that it was made for.
 */
function shareOut(
  finding: Finding,
  issues: KnownIssue[],
  contents: Map<string, IssueContent>,
  assetsAccumulate: boolean,
) {
  const live = issues.findLast((issue) => !isDismissed(issue))
  if (!assetsAccumulate || finding.assets.length === 0) {
    return new Map<KnownIssue | undefined, ScannedAsset[]>([
      [live ?? issues.at(-1), finding.assets],
    ])
  }
  const holders = new Map(
    issues.flatMap(
      (issue) => contents.get(issue.id)?.scannedKeys.map((key) => [key, issue] as const) ?? [],
    ),
  )
  return groupBy(finding.assets, ({ key }) => holders.get(key) ?? live)
}

export async function planImport(
  ctx: Context,
  scan: Scan,
  setting: ImportSetting,
): Promise<ImportPlan> {
  const { source, isNewScan } = setting
  const closeMissing = setting.closeMissing && !scan.failed
  const now = ctx.clock.now()
  const known = await lockKnownIssues(ctx, setting)
  const knownByFingerprint = groupBy(known, ({ fingerprint }) => fingerprint)
  const issuesOf = ({ fingerprint }: Finding) => knownByFingerprint.get(fingerprint) ?? []
  const outdated = scan.findings.filter(
    (finding) => !isUpToDate(finding, issuesOf(finding), closeMissing),
  )
  const contents = await loadContents(
    ctx,
    outdated.flatMap(issuesOf).map(({ id }) => id),
  )
  const plan: ImportPlan = {
    newIssues: [],
    edits: [],
    matchedIds: [],
    seenIds: new Set(),
    reopenedIds: new Set(),
    closedIds: [],
  }

  function see(issue: KnownIssue, finding: Finding, assets: ScannedAsset[]) {
    plan.seenIds.add(issue.id)
    if (isDismissed(issue)) return
    const content = contents.get(issue.id)
    const skippedKeys = new Set(scan.skippedAssets.get(finding.fingerprint))
    const keepsAbsent = (key: string) =>
      scan.assetsAccumulate && (!closeMissing || skippedKeys.has(key))
    const edit: IssueEdit = content ? editFrom(finding, assets, content, keepsAbsent) : {}
    if (isNewScan && (issue.resolution === 'fixed' || issue.status === RETEST_REQUIRED)) {
      edit.status = FIX_UNCONFIRMED
      plan.reopenedIds.add(issue.id)
    }
    if (content || edit.status) plan.edits.push({ id: issue.id, edit })
  }

  for (const finding of scan.findings) {
    const issues = issuesOf(finding)
    const shares = isUpToDate(finding, issues, closeMissing)
      ? new Map([[issues[0], finding.assets]])
      : shareOut(finding, issues, contents, scan.assetsAccumulate)
    for (const [issue, assets] of shares) {
      if (issue) see(issue, finding, assets)
      else plan.newIssues.push(newIssueFrom(finding, assets, source, now))
    }
    const matched = [...shares.keys()].filter((issue) => issue !== undefined)
    const main = matched.find((issue) => !isDismissed(issue)) ?? matched[0]
    if (main && !shares.has(undefined)) plan.matchedIds.push(main.id)
  }

  const isMissing = ({ id, resolution, fingerprint }: KnownIssue) =>
    resolution === null && !plan.seenIds.has(id) && !scan.skippedAssets.has(fingerprint ?? '')
  for (const { id } of closeMissing ? known.filter(isMissing) : []) {
    plan.closedIds.push(id)
    plan.edits.push({ id, edit: { status: FIX_CONFIRMED } })
  }
  return plan
}
