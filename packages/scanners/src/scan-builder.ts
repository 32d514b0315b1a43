import {
  assetsLength,
  cleanPhrase,
  inEnglish,
  LIMITS,
  NONE,
  phrase,
  SCORE_WORDS,
  SOURCE_MAX_LENGTH,
  type Phrase,
} from '@drydock/contracts'
import { cleanKey, cleanRecord, cleanText, type CleanRecord } from './clean.ts'
import { withoutCredentials } from './credentials.ts'
import { FindingGroup, type Detach } from './finding-group.ts'
import type { Format } from './format.ts'
import { hash } from './hash.ts'
import { checkFinding, checkTotals, dataLength } from './size-limits.ts'
import {
  tooManyRecords,
  type Finding,
  type Scan,
  type ScanOptions,
  type ScanRecord,
} from './types.ts'

const MOST_WARNINGS = 50
const LONGEST_WARNING = 500

/** Stored with issues. A new way of identifying findings needs a new prefix, and must still match this one. */
const fingerprintOf = (record: ScanRecord) => `v1:${hash(record.identity)}`

/** Counts a report's records, and groups them into findings. */
export class ScanBuilder {
  /** A format sets these two when its report says so. */
  tool: string | undefined
  failed = false

  #records = 0
  #skipped = 0
  #assets = 0
  #length = 0
  readonly #recordsByScore: Record<string, number> = {}
  /** Most findings have one record. It is kept without a group, which halves its memory. */
  readonly #groups = new Map<string, FindingGroup | CleanRecord>()
  readonly #skippedAssets = new Map<string, string[]>()
  readonly #warnings = new Map<string, { warning: Phrase; count: number }>()

  constructor(
    private readonly format: Format,
    readonly options: ScanOptions,
  ) {}

  /** JSON.parse has already made copies, and they may share a rule's text. */
  readonly #detached: Detach = (value) =>
    this.format.syntax === 'json' ? value : structuredClone(value)

  /** A warning may quote the file. */
  readonly warn = (given: string | Phrase) => {
    const fits = this.#warnings.size < MOST_WARNINGS || this.#warnings.has(inEnglish(given))
    const warning = phrase(fits ? given : 'A further warning was left out.')
    const key = inEnglish(warning)
    this.#warnings.set(key, { warning, count: (this.#warnings.get(key)?.count ?? 0) + 1 })
  }

  /** Adds one result of the report. `further` are more findings that the same result gives. */
  add(first: ScanRecord, further: ScanRecord[] = []) {
    if (++this.#records > LIMITS.importRecords) throw tooManyRecords()
    const word = first.score === null ? 'unscored' : SCORE_WORDS[first.score]
    this.#recordsByScore[word] = (this.#recordsByScore[word] ?? 0) + 1

    let isFinding = false
    for (const record of [first, ...further]) {
      const belowMinimum = record.score !== null && record.score < (this.options.minScore ?? 0)
      if (record.skipped || belowMinimum) this.#skip(record)
      else {
        this.#group(fingerprintOf(record), cleanRecord(withoutCredentials(record), this.warn))
        isFinding = true
      }
    }
    if (!isFinding) this.#skipped++
  }

  #skip(record: ScanRecord) {
    const fingerprint = fingerprintOf(record)
    const keys = this.#skippedAssets.get(fingerprint) ?? []
    for (const asset of record.assets) {
      const key = cleanKey(asset.key)
      keys.push(this.#detached(key))
      this.#count(1, key.length)
    }
    this.#skippedAssets.set(fingerprint, keys)
  }

  #count(assets: number, length: number) {
    this.#assets += assets
    this.#length += length
    checkTotals(this.#assets, this.#length)
  }

  #asGroup(known: FindingGroup | CleanRecord): FindingGroup {
    return known instanceof FindingGroup
      ? known
      : new FindingGroup(known, this.warn, this.#detached)
  }

  #group(fingerprint: string, record: CleanRecord) {
    const known = this.#groups.get(fingerprint)
    const { assets, data } = record
    this.#count(assets.length, assetsLength(assets) + (known ? 0 : dataLength(data)))
    const group = known && this.#asGroup(known)
    group?.add(record)
    this.#groups.set(fingerprint, group ?? this.#detached(record))
    if (this.#groups.size > LIMITS.importRecords) throw tooManyRecords()
  }

  finish(): Scan {
    const findings: Finding[] = []
    for (const [fingerprint, known] of this.#groups) {
      const finding = this.#asGroup(known).toFinding(fingerprint)
      checkFinding(finding)
      findings.push(finding)
      this.#groups.delete(fingerprint)
    }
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
      warnings: [...this.#warnings.values()].map(({ warning: raw, count }) => {
        const warning = cleanPhrase(raw, (text) =>
          cleanText(text, LONGEST_WARNING, 'a warning', () => {}),
        )
        return count > 1 ? phrase('{warning} ({count} times)', { warning, count }) : warning
      }),
    }
  }
}
