// Turns a finding into a new issue, or into an edit of the issue that it already is.
import { LIMITS, SECTIONS, type IssueData, type Score } from '@drydock/contracts'
import { MOST_REQUESTS, type Finding, type ScannedAsset } from '@drydock/scanners'
import { distinct } from '../../../platform/collections.ts'
import type { IssueContent, IssueEdit, NewIssue } from '../../issues/core/index.ts'

const scoresOf = ({ score, cvssScore, cvssVector }: Finding) => ({
  totalScore: score,
  cvssScore,
  cvssVector,
})

export function newIssueFrom(
  finding: Finding,
  assets: ScannedAsset[],
  source: string,
  now: Date,
): NewIssue {
  const { name, data, ruleId, fingerprint, digest } = finding
  return {
    name,
    data,
    assets,
    ...scoresOf(finding),
    scannedKeys: assets.map(({ key }) => key),
    scan: { source, ruleId, fingerprint, scanDigest: digest, firstSeen: now, lastSeen: now },
  }
}

/** Keeps an asset that a scan reported before but this one does not. */
export type KeepsAbsentAsset = (key: string) => boolean

function mergeAssets(
  content: IssueContent,
  reported: ScannedAsset[],
  keepsAbsent: KeepsAbsentAsset,
) {
  const reportedByKey = new Map(reported.map((asset) => [asset.key, asset]))
  const knownKeys = new Set(content.scannedKeys)
  const isKept = (key: string) => reportedByKey.has(key) || keepsAbsent(key)
  const editedByHand = content.editedFields.includes('assets')

  const existing = content.assets
    .filter(({ key }) => key === undefined || isKept(key))
    .map((asset) =>
      asset.key === undefined || editedByHand ? asset : (reportedByKey.get(asset.key) ?? asset),
    )
  // A known key that is not among the assets is one that a person removed.
  const added = reported.filter(({ key }) => !knownKeys.has(key))
  return {
    assets: [...existing, ...added],
    scannedKeys: [...content.scannedKeys.filter(isKept), ...added.map(({ key }) => key)],
  }
}

/** Adds what the issue says of assets that this scan did not cover. */
function withEarlierLists(data: IssueData, earlier: IssueData): IssueData {
  const merged = { ...data }
  for (const list of ['cve', 'cwe', 'references'] as const)
    merged[list] = distinct([...(earlier[list] ?? []), ...(data[list] ?? [])]).slice(
      -LIMITS.listEntries,
    )
  const exchanges = [...(earlier.requests ?? []), ...(data.requests ?? [])]
  const byRequest = new Map(exchanges.map((exchange) => [exchange.request, exchange]))
  return { ...merged, requests: [...byRequest.values()].slice(-MOST_REQUESTS) }
}

const SCANNED_DATA = [...SECTIONS, 'cve', 'cwe', 'references', 'requests'] as const

/** What the finding says now, except where a person has edited the issue. */
export function editFrom(
  finding: Finding,
  assets: ScannedAsset[],
  { content, totalScore }: { content: IssueContent; totalScore: Score | null },
  keepsAbsent: KeepsAbsentAsset,
): IssueEdit {
  const merged = mergeAssets(content, assets, keepsAbsent)
  const coversPart = merged.scannedKeys.length > assets.length
  // The assets that the scan left out are as vulnerable as they were.
  const keepsScore = coversPart && (finding.score ?? -1) < (totalScore ?? -1)
  const reported = coversPart ? withEarlierLists(finding.data, content.data) : finding.data

  const isUnedited = (field: string) => !content.editedFields.includes(field)
  const data: IssueData = Object.fromEntries(
    SCANNED_DATA.filter((key) => isUnedited(`data.${key}`)).map((key) => [key, reported[key]]),
  )
  return {
    ...(isUnedited('name') && { name: finding.name }),
    ...(isUnedited('score') && !keepsScore && scoresOf(finding)),
    data,
    ...merged,
    scan: { scanDigest: finding.digest },
  }
}
