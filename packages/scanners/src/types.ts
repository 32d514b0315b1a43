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

/** Opens the file afresh on each call, since it is read more than once. */
export type ByteSource = () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>

/** `key` says which asset of a later scan is the same one. */
export type ScannedAsset = Asset & { key: string }

/** What a spreadsheet or a generic file says of a finding's past in another tracker. */
export interface Tracking {
  /** In the file's own words. */
  status?: string | undefined
  /** A day, or an instant with its time zone. */
  discoveredAt?: string | undefined
  closedAt?: string | undefined
  tags?: string[] | undefined
}

/** One raw result of a report. */
export interface ScanRecord {
  /** Records of one identity are one finding, in this scan and in later ones. */
  identity: (string | number)[]
  ruleId: string | null
  name: string
  score: Score | null
  cvssScore?: number | undefined
  cvssVector?: string | undefined
  data: IssueData
  assets: ScannedAsset[]
  tracking?: Tracking
  /** Given where the finding is a secret: the values that must not be stored, as far as they are known. */
  secrets?: string[] | undefined
  /** The tool reports it, but as passed or suppressed. */
  skipped?: boolean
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
  tracking?: Tracking | undefined
}

export interface Scan {
  format: string
  tool: string
  /** True when a scan covers only some of a finding's assets, so that later scans add to them. */
  assetsAccumulate: boolean
  /** The report says that the scan did not finish, so what it lacks proves nothing. */
  failed: boolean
  records: number
  recordsByScore: Record<string, number>
  skipped: number
  findings: Finding[]
  /** The asset keys of skipped records, by fingerprint. They are not imported, and do not count as fixed. */
  skippedAssets: Map<string, string[]>
  warnings: Phrase[]
}

export interface ScanOptions {
  minScore?: Score | undefined
  format?: string | undefined
  mapping?: ImportMapping | undefined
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
