import type { Finding, ScannedAsset } from '@drydock/scanners'
import { groupBy } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import {
  batchesByBytes,
  measureIssues,
  type IssueContent,
  type IssueRow,
} from '../../issues/core/index.ts'
import { ISSUES } from '../../issues/relation/index.ts'

/** An issue that a source has reported before. */
export type KnownIssue = Pick<
  IssueRow,
  | 'id'
  | 'fingerprint'
  | 'scanDigest'
  | 'status'
  | 'resolution'
  | 'assetCount'
  | 'totalScore'
  | 'discoveredAt'
>

export const lockKnownIssues = (ctx: Context, projectId: string, source: string) => ctx.sql.query<
  KnownIssue[]
>`
  SELECT id, fingerprint, "scanDigest", status, resolution, "assetCount", "totalScore", "discoveredAt"
  FROM ${ISSUES} issue WHERE "projectId" = ${projectId}::uuid AND source = ${source} ORDER BY id FOR NO KEY UPDATE`

/** Those of these issues whose status a person has ever set. */
export async function withStatusByHand(ctx: Context, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set()
  const rows = await ctx.sql.query<{ issueId: string }[]>`
    SELECT DISTINCT "issueId" FROM issue_changes
    WHERE "issueId" = ANY(${ids}::uuid[]) AND field = 'status' AND origin <> 'import'`
  return new Set(rows.map(({ issueId }) => issueId))
}

export const isDismissed = (issue: KnownIssue) => issue.resolution === 'dismissed'

/** The usual case in a rescan, and told without reading the issue's text. */
export function isUpToDate(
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

/** A small finding may belong to a large issue, so these batches go by the stored text that planning reads. */
export async function batchesByStoredText(
  ctx: Context,
  findings: Finding[],
  knownByFingerprint: Map<string | null, KnownIssue[]>,
  closeMissing: boolean,
): Promise<Finding[][]> {
  function idsToRead(finding: Finding) {
    const issues = knownByFingerprint.get(finding.fingerprint) ?? []
    return isUpToDate(finding, issues, closeMissing) ? [] : issues.map(({ id }) => id)
  }
  const bytesOf = await measureIssues(ctx, findings.flatMap(idsToRead), 'content')
  return batchesByBytes(findings, (finding) =>
    idsToRead(finding).reduce((sum, id) => sum + bytesOf(id), 0),
  )
}

/**
 * Divides a finding's assets among its issues. There are several when a new asset turned up
 * under a dismissed one: the dismissal covers only the assets that it was made for.
 */
export function assetsByIssue(
  finding: Finding,
  issues: KnownIssue[],
  contents: Map<string, IssueContent>,
  assetsAccumulate: boolean,
): Map<KnownIssue | undefined, ScannedAsset[]> {
  const live = issues.findLast((issue) => !isDismissed(issue))
  if (!assetsAccumulate || finding.assets.length === 0)
    return new Map([[live ?? issues.at(-1), finding.assets]])
  const holders = new Map(
    issues.flatMap(
      (issue) => contents.get(issue.id)?.scannedKeys.map((key) => [key, issue] as const) ?? [],
    ),
  )
  return groupBy(finding.assets, ({ key }) => holders.get(key) ?? live)
}
