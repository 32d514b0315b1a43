// The demo is told in days before today, so that its deadlines are in every state on any date.
import type { IssueCreate, Level, ProjectCreate } from '@drydock/contracts'
import type { DemoLogin } from './users.ts'

export type DemoStep = { daysAgo: number; by: DemoLogin } & (
  { status: string; comment?: string } | { says: string; internal?: boolean }
)

export interface DemoFinding extends Omit<IssueCreate, 'assets'> {
  daysAgo: number
  /** As a person would paste them. */
  assets: string[]
  /** Assigned to the engineer. */
  assigned?: boolean
  steps?: DemoStep[]
}

export interface DemoScan {
  daysAgo: number
  fileName: string
  source: string
  content: string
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
}
