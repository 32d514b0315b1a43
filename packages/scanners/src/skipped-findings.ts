import { cleanRecord } from './clean.ts'
import { withoutCredentials } from './credentials.ts'
import type { Finding, ScannedAsset, ScanRecord, SkippedFinding } from './types.ts'

/** What it takes to know a record again, without its texts, evidence or secrets. */
export function skippedFindingOf(record: ScanRecord): SkippedFinding {
  const bare: ScanRecord = {
    ...record,
    data: {},
    cvssVector: undefined,
    assets: record.assets.map((asset) => ({ ...asset, evidence: undefined })),
  }
  const { ruleId, name, traits, assets } = cleanRecord(withoutCredentials(bare), () => {})
  return { fingerprint: record.fingerprint, ruleId, name, traits, assets }
}

/** Joins the records of each finding. `leaveOut` then takes off the places where one is also reported for real. */
export function joinSkipped(records: SkippedFinding[], aliasSets: Map<string, string[]>) {
  const idOf = ({ fingerprint }: SkippedFinding) => aliasSets.get(fingerprint)?.[0] ?? fingerprint
  const joined = new Map<string, { first: SkippedFinding; assets: Map<string, ScannedAsset> }>()
  for (const record of records) {
    const entry = joined.get(idOf(record)) ?? { first: record, assets: new Map() }
    for (const asset of record.assets)
      if (!entry.assets.has(asset.key)) entry.assets.set(asset.key, asset)
    joined.set(idOf(record), entry)
  }

  return {
    leaveOut(finding: Finding) {
      const entry = joined.get(idOf(finding))
      if (!entry) return
      entry.first.fingerprint = finding.fingerprint
      for (const { key } of finding.assets) entry.assets.delete(key)
      if (entry.assets.size === 0) joined.delete(idOf(finding))
    },

    toArray: (): SkippedFinding[] =>
      [...joined.values()].map(({ first, assets }) => {
        const aliases = aliasSets.get(first.fingerprint)
        const traits = aliases ? { aliases } : first.traits
        return { ...first, traits, assets: [...assets.values()] }
      }),
  }
}
