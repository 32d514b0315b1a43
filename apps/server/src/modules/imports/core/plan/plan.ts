// What an import has decided and not yet stored, and what it has counted so far.
import type { Asset, Day, OccurrenceCounts, Score } from '@drydock/contracts'
import type { Finding, KnownPlace } from '@drydock/scanners'
import type {
  IssueEdit,
  NewIssue,
  NewOccurrence,
  OccurrenceRow,
  OccurrenceUpdate,
  ScannedIssue,
  Series,
} from '../../../issues/core/index.ts'
import type { CarriedState } from '../carried-state.ts'

export interface ImportSetting extends Series {
  importId: string
  format: string
  /** The scan's own tool comes first. */
  tools: [string, ...string[]]
  /** The caller named the source, and so says that its files are scans of the same thing. */
  isNamed: boolean
  closeMissing: boolean
  /** New issues are drafts. */
  draft: boolean
  minScore: Score | undefined
  /** For every issue that the scan reports. */
  tags: string[]
  /** By the scanner's clock, or else now. */
  at: Date
  day: Day
  today: Day
  /** The source has a newer scan. */
  isLate: boolean
  /** False when the source's latest file comes again: that is no evidence against a fix. */
  isNewScan: boolean
  /** The latest file comes again with the same options, and so leaves its issues alone. */
  isRepeat: boolean
  isDryRun: boolean
  /** Whether the scan would have reported a finding that is still there. Never, if it failed or is late. */
  covers: (place: KnownPlace) => boolean
  stateOf: (finding: Finding) => CarriedState | undefined
}

/** A finding of the scan, as it concerns one issue. */
export interface Report {
  finding: Finding
  /** The issue follows this finding's text. */
  isLead: boolean
  /** The issue has open places that the finding does not speak for. */
  coversPart: boolean
  /** Its places there that are open. */
  openIds: string[]
}

export interface IssuePlan {
  issue: ScannedIssue
  reports: Report[]
  add: NewOccurrence[]
  update: OccurrenceUpdate[]
  reopenIds: string[]
  fixIds: string[]
  forgetIds: string[]
  /** The scan found it at a place that is neither dismissed nor said to be fixed. */
  isStillThere: boolean
  /** What it is known by from now on, where the scan adopts it. */
  adoptedAs?: IssueEdit['scan']
}

/** An issue's open places that are new to the source, or have come back. */
export interface Arrival {
  first: Asset
  count: number
}

export class ImportPlan {
  readonly counts: OccurrenceCounts = { created: 0, fixed: 0, reopened: 0, notScanned: 0 }
  /** For each finding that makes no new issue, the id of the issue that it is. */
  readonly matchedIds: string[] = []
  readonly seenIds = new Set<string>()
  /** Issues with a place that the file reports as skipped, or may still report. */
  readonly heldIds = new Set<string>()
  readonly notScannedIds = new Set<string>()
  readonly arrivals = new Map<string, Arrival>()
  /** Findings that were discarded or that a scanner has adopted, and those of a repeated file whose issue someone has deleted. */
  leftAlone = 0

  /** The scan's date, as occurrences hold it. */
  readonly seenAt: string
  readonly newIssues: NewIssue[] = []
  /** Seen by the scan, and not yet marked so. */
  readonly unmarked: Record<'issues' | 'occurrences', string[]> = { issues: [], occurrences: [] }
  readonly #waiting = new Map<string, IssuePlan>()

  constructor(
    readonly setting: ImportSetting,
    private readonly issues: Map<string, ScannedIssue>,
  ) {
    this.seenAt = setting.at.toISOString()
  }

  /** For one of another source. */
  include(issue: ScannedIssue) {
    if (!this.issues.has(issue.id)) this.issues.set(issue.id, issue)
  }

  issueOf({ issueId }: Pick<OccurrenceRow, 'issueId'>): ScannedIssue {
    const issue = this.issues.get(issueId)
    if (!issue) throw new Error('An occurrence was read without its issue')
    return issue
  }

  for(issue: ScannedIssue): IssuePlan {
    const plan = this.#waiting.get(issue.id) ?? {
      issue,
      reports: [],
      add: [],
      update: [],
      reopenIds: [],
      fixIds: [],
      forgetIds: [],
      isStillThere: false,
    }
    this.#waiting.set(issue.id, plan)
    return plan
  }

  see({ id }: ScannedIssue) {
    if (!this.seenIds.has(id)) this.unmarked.issues.push(id)
    this.seenIds.add(id)
  }

  arrive({ id }: ScannedIssue, asset: Asset) {
    const { first = { ...asset, evidence: undefined }, count = 0 } = this.arrivals.get(id) ?? {}
    this.arrivals.set(id, { first, count: count + 1 })
  }

  /** A merged issue waits for all of its findings, so that one import never closes and reopens it. */
  takeIssuePlans(isLast: boolean): IssuePlan[] {
    const ready = [...this.#waiting.values()].filter(({ issue }) => isLast || !issue.merged)
    for (const { issue } of ready) this.#waiting.delete(issue.id)
    return ready
  }
}
