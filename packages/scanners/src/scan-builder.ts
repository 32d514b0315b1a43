import { createHash } from 'node:crypto'
import { LIMITS, NONE, SCORE_WORDS, SOURCE_MAX_LENGTH } from '@drydock/contracts'
import { cleanRecord, cleanText } from './clean.ts'
import type { Format } from './format.ts'
import {
  ScanError,
  type Finding,
  type Scan,
  type ScannedAsset,
  type ScanOptions,
  type ScanRecord,
} from './types.ts'

const hash = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22)

/** Stored with issues. A new way of identifying findings needs a new prefix, and must still match this one. */
const fingerprintOf = (record: ScanRecord) => `v1:${hash(record.identity)}`

interface Group {
  /** The most severe record, which speaks for the finding. */
  lead: ScanRecord
  assets: Map<string, ScannedAsset>
}

/** Counts a report's records, and groups them into findings. */
export class ScanBuilder {
  /** A format sets these two when its report says so. */
  tool: string | undefined
  failed = false

  #records = 0
  #skipped = 0
  readonly #recordsByScore: Record<string, number> = {}
  readonly #groups = new Map<string, Group>()
  readonly #skippedAssets = new Map<string, string[]>()
  readonly #warnings = new Map<string, number>()

  constructor(
    private readonly format: Format,
    private readonly options: ScanOptions,
  ) {}

  readonly warn = (warning: string) => {
    this.#warnings.set(warning, (this.#warnings.get(warning) ?? 0) + 1)
  }

  add(raw: ScanRecord) {
    if (++this.#records > LIMITS.importRecords) {
      throw new ScanError(
        `The report has more than ${LIMITS.importRecords.toLocaleString('en')} records. Split the scan.`,
        true,
      )
    }
    const word = raw.score === null ? 'unscored' : SCORE_WORDS[raw.score]
    this.#recordsByScore[word] = (this.#recordsByScore[word] ?? 0) + 1

    const record = cleanRecord(raw, this.warn)
    const belowMinimum = record.score !== null && record.score < (this.options.minScore ?? 0)
    if (record.skipped || belowMinimum) this.#skip(record)
    else this.#group(record)
  }

  #skip(record: ScanRecord) {
    this.#skipped++
    const fingerprint = fingerprintOf(record)
    const keys = this.#skippedAssets.get(fingerprint) ?? []
    for (const asset of record.assets) keys.push(asset.key)
    this.#skippedAssets.set(fingerprint, keys)
  }

  #group(record: ScanRecord) {
    const fingerprint = fingerprintOf(record)
    const group = this.#groups.get(fingerprint) ?? {
      lead: record,
      assets: new Map<string, ScannedAsset>(),
    }
    this.#groups.set(fingerprint, group)
    if ((record.score ?? -1) > (group.lead.score ?? -1)) group.lead = record

    for (const asset of record.assets) {
      const known = group.assets.get(asset.key)
      if (!known) group.assets.set(asset.key, asset)
      else if (asset.evidence && !known.evidence?.includes(asset.evidence)) {
        const evidence = [known.evidence, asset.evidence].filter(Boolean).join('\n\n')
        known.evidence = cleanText(evidence, LIMITS.section, 'evidence', this.warn)
      }
    }
  }

  finish(): Scan {
    const findings = [...this.#groups].map(([fingerprint, { lead, assets }]): Finding => {
      const content = {
        ruleId: lead.ruleId,
        name: lead.name,
        score: lead.score,
        cvssScore: lead.cvssScore ?? null,
        cvssVector: lead.cvssVector ?? null,
        data: lead.data,
        assets: [...assets.values()],
      }
      return { fingerprint, digest: hash(content), ...content }
    })
    // The tool's name becomes the default source, and so follows a source's rules.
    const named = this.tool?.replace(/[\s,]+/g, ' ').trim()
    const tool = cleanText(
      named && named !== NONE ? named : this.format.label,
      SOURCE_MAX_LENGTH,
      "the tool's name",
      this.warn,
    )
    return {
      format: this.format.id,
      tool,
      assetsAccumulate: this.format.assetsAccumulate,
      failed: this.failed,
      records: this.#records,
      recordsByScore: this.#recordsByScore,
      skipped: this.#skipped,
      findings,
      skippedAssets: this.#skippedAssets,
      warnings: [...this.#warnings].map(([warning, count]) =>
        count > 1 ? `${warning} (${count} times)` : warning,
      ),
    }
  }
}
