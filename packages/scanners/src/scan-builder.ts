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
import { Advisories } from './advisories.ts'
import { cleanRecord, cleanText, type CleanRecord } from './clean.ts'
import type { Scope } from './coverage.ts'
import { withoutCredentials } from './credentials.ts'
import { FindingGroup, type Detach } from './finding-group.ts'
import type { Format } from './format.ts'
import { HostList } from './host-list.ts'
import { checkFinding, checkTotals, dataLength } from './size-limits.ts'
import { joinSkipped, skippedFindingOf } from './skipped-findings.ts'
import type { Subject } from './targets.ts'
import {
  tooManyRecords,
  type Finding,
  type ScannedAsset,
  type ScanOptions,
  type ScanRecord,
  type ScanSummary,
  type SkippedFinding,
} from './types.ts'

const MOST_WARNINGS = 50
const LONGEST_WARNING = 500
const LONGEST_TARGET = 255

/** In characters. Hosts, ports and checks are short, and take up far more than their text. */
const COVERAGE_ENTRY_COST = 250

/** Counts a report's records, and groups them into findings. */
export class ScanBuilder {
  /** A format sets these when its report says so. */
  tool: string | undefined
  otherTools: string[] | undefined
  failed = false
  scope: Scope | undefined
  subject: Subject = {}
  /** For a format that knows what its places need only once it has read the whole report. */
  needsOf: ((asset: ScannedAsset) => string | undefined) | undefined
  readonly hosts = new HostList((text) => this.keep(text))

  #scannedAt: string | undefined
  #records = 0
  #skipped = 0
  #assets = 0
  #length = 0
  readonly #recordsByScore: Record<string, number> = {}
  /** Most findings have one record. It is kept without a group, which halves its memory. */
  readonly #groups = new Map<string, FindingGroup | CleanRecord>()
  readonly #skippedRecords: SkippedFinding[] = []
  readonly #advisories = new Advisories()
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

  /** Copies a text that the coverage holds on to, and counts it towards the limits. */
  keep(text: string): string {
    this.#count(0, text.length + COVERAGE_ENTRY_COST)
    return this.#detached(text)
  }

  /** The latest of these instants is the scan's date. */
  ranUntil(instant: string | undefined) {
    if (instant && instant > (this.#scannedAt ?? '')) this.#scannedAt = instant
  }

  /** A tool's name becomes the default source, and so follows a source's rules. */
  toolNamed(name: string | undefined): string {
    const named = name?.replace(/[\s,]+/g, ' ').trim()
    const tool = named && named !== NONE ? named : this.format.label
    return cleanText(tool, SOURCE_MAX_LENGTH, "the tool's name", this.warn)
  }

  /** Adds one result of the report. `further` are more findings that the same result gives. */
  add(first: ScanRecord, further: ScanRecord[] = []) {
    if (++this.#records > LIMITS.importRecords) throw tooManyRecords()
    const word = first.score === null ? 'unscored' : SCORE_WORDS[first.score]
    this.#recordsByScore[word] = (this.#recordsByScore[word] ?? 0) + 1

    let isFinding = false
    for (const record of [first, ...further]) {
      if (record.alias) this.#advisories.add(record.alias)
      if (record.passed) continue
      const belowMinimum = record.score !== null && record.score < (this.options.minScore ?? 0)
      if (record.skipped || belowMinimum) this.holdOpen(record)
      else {
        this.#group(record.fingerprint, cleanRecord(withoutCredentials(record), this.warn))
        isFinding = true
      }
    }
    if (!isFinding) this.#skipped++
  }

  /** Keeps an earlier finding from being called fixed, without importing or counting this one. */
  holdOpen(record: ScanRecord) {
    const skipped = this.#detached(skippedFindingOf(record))
    const { assets, name } = skipped
    this.#count(Math.max(assets.length, 1), assetsLength(assets) + name.length)
    this.#skippedRecords.push(skipped)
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

  #take(fingerprint: string): FindingGroup | undefined {
    const known = this.#groups.get(fingerprint)
    this.#groups.delete(fingerprint)
    return known && this.#asGroup(known)
  }

  *#findings(aliasSets: Map<string, string[]>): Iterable<Finding> {
    for (const [fingerprint, known] of this.#groups) {
      const group = this.#asGroup(known)
      this.#groups.delete(fingerprint)
      const aliases = aliasSets.get(fingerprint)
      for (const other of aliases?.flatMap((alias) => this.#take(alias) ?? []) ?? [])
        group.absorb(other)
      const finding = group.toFinding(fingerprint)
      if (aliases) finding.traits = { aliases }
      checkFinding(finding)
      yield finding
    }
  }

  #setNeeds({ assets }: SkippedFinding) {
    if (this.needsOf) for (const asset of assets) asset.needs = this.needsOf(asset)
  }

  /** Hands the findings over one by one, and keeps none. */
  finish(receive: (finding: Finding) => void): ScanSummary {
    const aliasSets = this.#advisories.toSets()
    const skipped = joinSkipped(this.#skippedRecords, aliasSets)
    for (const finding of this.#findings(aliasSets)) {
      skipped.leaveOut(finding)
      this.#setNeeds(finding)
      receive(finding)
    }
    const skippedFindings = skipped.toArray()
    for (const finding of skippedFindings) this.#setNeeds(finding)
    const [target, folder] = [this.subject.target, this.subject.folder].map(
      (name) => cleanText(name?.trim() ?? '', LONGEST_TARGET, 'an asset', () => {}) || undefined,
    )
    return {
      format: this.format.id,
      tool: this.toolNamed(this.tool),
      target,
      folder,
      scannedAt: this.#scannedAt,
      coverage: { scope: this.scope, otherTools: this.otherTools },
      hosts: this.hosts.toArray(),
      failed: this.failed,
      records: this.#records,
      recordsByScore: this.#recordsByScore,
      skipped: this.#skipped,
      skippedFindings,
      warnings: [...this.#warnings.values()].map(({ warning: raw, count }) => {
        const warning = cleanPhrase(raw, (text) =>
          cleanText(text, LONGEST_WARNING, 'a warning', () => {}),
        )
        return count > 1 ? phrase('{warning} ({count} times)', { warning, count }) : warning
      }),
    }
  }
}
