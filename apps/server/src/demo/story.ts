// The demo is told in days before today, so that its deadlines are in every state on any date.
import type {
  CHECKLIST_STARTERS,
  HostsChange,
  IssueCreate,
  IssueData,
  Level,
  ProjectCreate,
  ReportTexts,
  ReviewAction,
  RuleCreate,
  SourcePatch,
} from '@drydock/contracts'
import type { DemoLogin } from './users.ts'
import type { DemoPicture } from './pictures.ts'

export type DemoStep = { daysAgo: number; by: DemoLogin } & (
  | { status: string; comment?: string }
  | { rewrites: IssueData }
  | { review: ReviewAction; comment?: string }
  | { asksFor: 'risk' | 'deadline'; days: number; reason: string }
  | { says: string; internal?: boolean }
)

export interface DemoFinding extends Omit<IssueCreate, 'assets'> {
  daysAgo: number
  /** As a person would paste them. */
  assets: string[]
  /** Assigned to the engineer. */
  assigned?: boolean
  /** Shown at the end of the description. */
  picture?: DemoPicture
  steps?: DemoStep[]
  /** When it went to the trash. */
  deletedDaysAgo?: number
}

export interface DemoScan {
  daysAgo: number
  fileName: string
  source: string
  /** A function where the file has its own date. */
  content: string | ((scannedAt: Date) => string)
}

/** What the tester does between scans. Issues go by their names, and hosts by their addresses. */
export type DemoTriage = { daysAgo: number } & (
  | { accept: string; on: string; comment: string }
  | { merge: string[]; as: string }
  | { change: HostsChange }
)

export interface DemoChecklist {
  name: string
  starter: (typeof CHECKLIST_STARTERS)[number]
  /** How many of its items, from the top, are done. */
  done: number
  /** Notes on items, by the start of their title, each with the number of an issue. */
  notes: Record<string, [note: string, issueNumber: number]>
}

/** The first version of the report. It holds the findings that are older, and is shared with the engineer. */
export interface DemoDelivery {
  daysAgo: number
  prefix: string
  label: string
  note: string
}

export interface DemoProject extends Omit<
  ProjectCreate['projectData'],
  'startDate' | 'completionDate'
> {
  startedDaysAgo: number
  lengthInDays: number
  team: Partial<Record<DemoLogin, Level>>
  findings: DemoFinding[]
  scans: DemoScan[]
  /** The settings of the scans' sources. */
  sources?: SourcePatch[]
  triage?: DemoTriage[]
  /** Added today, and applied to what is there. */
  rules?: RuleCreate[]
  /** The name of its project group. */
  group?: string
  checklist?: DemoChecklist
  delivery?: DemoDelivery
  reportTexts?: Partial<ReportTexts>
}
