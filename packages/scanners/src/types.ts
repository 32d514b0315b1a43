import {
  LIMITS,
  phrase,
  PhrasedError,
  type Asset,
  type ImportMapping,
  type IssueData,
  type Phrase,
  type Score,
} from '@drydock/contracts'
import type { AliasClaim } from './advisories.ts'
import type { Coverage } from './coverage.ts'

/** Opens the file afresh on each call, since it is read more than once. */
export type ByteSource = () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>

export type ScannedAsset = Asset & {
  /** Says which asset of a later scan is the same one. */
  key: string
  /** What a scan must have done to speak for it, such as a login. It is stored, and given to `covers`. */
  needs?: string | undefined
}

/** Hashes by which a later scan knows a finding when its fingerprint cannot be trusted alone. */
export interface Traits {
  /** Shared by findings that only their content and position tell apart. It never depends on their order. */
  look?: string | undefined
  /** Other identities of the same finding. A fingerprint may be among them. */
  aliases?: string[] | undefined
  /** What may tell lookalikes apart, by name, and best first. Two that differ in two or more, and agree in none, are different findings. */
  content?: Record<string, string> | undefined
  /** The fingerprint that release 0.1.0 gave it, where that was another. It is not stored. */
  formerly?: string | undefined
}

/** What a spreadsheet or a generic file says of a finding's past in another tracker. */
export interface Tracking {
  /** In the file's own words. */
  status?: string | undefined
  /** A day, or an instant with its time zone. */
  discoveredAt?: string | undefined
  closedAt?: string | undefined
  tags?: string[] | undefined
  /** Cells by the name of a custom field. Only the project knows their types. */
  customValues?: Record<string, string> | undefined
}

/** What the scanner itself says of exploitation. It counts until a feed has better. */
export interface Exploitation {
  /** In CISA's catalogue of known exploited vulnerabilities. */
  kev?: boolean | undefined
  /** From 0 to 1. */
  epss?: number | undefined
}

/** One raw result of a report. */
export interface ScanRecord {
  /** Records of one fingerprint are one finding. `fingerprintOf` makes it. */
  fingerprint: string
  traits?: Traits | undefined
  /** Another id of the same vulnerability. */
  alias?: AliasClaim | undefined
  /** Given where it is not the scan's. */
  tool?: string | undefined
  ruleId: string | null
  name: string
  score: Score | null
  cvssScore?: number | undefined
  cvssVector?: string | undefined
  data: IssueData
  assets: ScannedAsset[]
  exploitation?: Exploitation | undefined
  tracking?: Tracking
  /** Given where the finding is a secret: the values that must not be stored, as far as they are known. */
  secrets?: string[] | undefined
  /** The tool reports it, but as suppressed or not affected. That is no fix. */
  skipped?: boolean
  /** The tool reports it as passed or resolved. It counts as skipped, and an earlier finding may be fixed. */
  passed?: boolean
}

export interface Finding {
  fingerprint: string
  /** Changes whenever anything else here does. */
  digest: string
  ruleId: string | null
  name: string
  score: Score | null
  cvssScore: number | null
  cvssVector: string | null
  data: IssueData
  assets: ScannedAsset[]
  exploitation?: Exploitation | undefined
  tracking?: Tracking | undefined
  traits?: Traits | undefined
  /** Given where the file holds the results of several tools, and this is not the scan's `tool`. */
  tool?: string | undefined
}

/** What the file reports as suppressed, unaffected or below `minScore`. It is not imported, and is no fix. */
export type SkippedFinding = Pick<Finding, 'fingerprint' | 'ruleId' | 'name' | 'traits' | 'assets'>

/** A host that answered. */
export interface ScannedHost {
  ip?: string | undefined
  hostnames: string[]
  /** Those that were found open. */
  ports: number[]
}

export interface Scan {
  format: string
  tool: string
  /** The image, repository or product that was scanned, without its tag or version. */
  target?: string | undefined
  /** Given for a text file that is not Unicode, or has letters that could not be read. */
  encoding?: string | undefined
  /** The scanned folder's name. It may change from build to build, so a named source counts for more. */
  folder?: string | undefined
  /** The instant at which the scan ended, by the scanner's own clock. */
  scannedAt?: string | undefined
  coverage: Coverage
  hosts: ScannedHost[]
  /** The report says that the scan did not finish, so what it lacks proves nothing. */
  failed: boolean
  records: number
  recordsByScore: Record<string, number>
  skipped: number
  findings: Finding[]
  skippedFindings: SkippedFinding[]
  warnings: Phrase[]
}

export type ScanSummary = Omit<Scan, 'findings'>

export interface ScanOptions {
  minScore?: Score | undefined
  format?: string | undefined
  mapping?: ImportMapping | undefined
  /** The instant of the import, and its day in the instance's time zone. Later dates are not real. */
  present?: { instant: string; day: string } | undefined
}

/** `mapping` means that the file could be read with another mapping. */
export type ScanFault = 'content' | 'size' | 'mapping'

/** The file cannot be imported, and the message tells its owner why. */
export class ScanError extends PhrasedError {
  constructor(
    message: string | Phrase,
    readonly fault: ScanFault = 'content',
  ) {
    super(message)
  }
}

export const tooManyRecords = () =>
  new ScanError(
    phrase('The report has more than {value} records. Split the scan.', {
      value: LIMITS.importRecords.toLocaleString('en'),
    }),
    'size',
  )
