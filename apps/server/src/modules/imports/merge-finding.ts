// Turns a finding into a new issue, or into an edit of the issue that it already is.
import { SECTIONS, type IssueData } from '@drydock/contracts'
import type { Finding, ScannedAsset } from '@drydock/scanners'
import type { IssueContent, IssueEdit, NewIssue } from '../issues/index.ts'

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

const SCANNED_DATA = [...SECTIONS, 'cve', 'cwe', 'references', 'requests'] as const

/** What the finding says now, except where a person has edited the issue. */
export function editFrom(
  finding: Finding,
  assets: ScannedAsset[],
  content: IssueContent,
  keepsAbsent: KeepsAbsentAsset,
): IssueEdit {
  const isUnedited = (field: string) => !content.editedFields.includes(field)
  const data: IssueData = Object.fromEntries(
    SCANNED_DATA.filter((key) => isUnedited(`data.${key}`)).map((key) => [key, finding.data[key]]),
  )
  return {
    ...(isUnedited('name') && { name: finding.name }),
    ...(isUnedited('score') && scoresOf(finding)),
    data,
    ...mergeAssets(content, assets, keepsAbsent),
    scan: { scanDigest: finding.digest },
  }
}
