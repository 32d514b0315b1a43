import {
  dayOf,
  daysBetween,
  slaStateOf,
  type IssueSummary,
  type SlaCalendar,
} from '@drydock/contracts'
import { pick } from '../../../platform/collections.ts'
import { identifier, list, sql } from '../../../platform/database/sql.ts'
import type { IssueRow } from './model.ts'

/** A summary shows these as they are stored. */
const AS_STORED = [
  'id',
  'number',
  'name',
  'draft',
  'tags',
  'version',
  'status',
  'resolution',
  'totalScore',
  'criticalityScore',
  'probabilityScore',
  'cvssScore',
  'cvssVector',
  'slaManualSet',
  'assetCount',
  'firstAsset',
  'ips',
  'hostnames',
  'ports',
  'source',
  'ruleId',
] as const

const DATES = ['created', 'updated', 'completed', 'completedDay', 'reopenOn', 'sla'] as const

const LISTED = [...AS_STORED, ...DATES, 'projectId'] as const

/** A row as lists read it. */
export type ListedRow = Pick<IssueRow, (typeof LISTED)[number]> & { projectName: string }

/** Selects a `ListedRow` from `issues i`. */
export const LISTED_COLUMNS = sql`
  ${list(LISTED.map((column) => sql`i.${identifier(column)}`))},
  (SELECT name FROM projects WHERE id = i."projectId") AS "projectName"`

export function presentIssueSummary(row: ListedRow, calendar: SlaCalendar): IssueSummary {
  const sla = row.sla && dayOf(row.sla)
  const completedDay = row.completedDay && dayOf(row.completedDay)
  const slaState = slaStateOf({ sla, completedDay, resolution: row.resolution }, calendar)
  return Object.assign(pick(row, AS_STORED), {
    projectID: row.projectId,
    project: { id: row.projectId, name: row.projectName },
    reopenOn: row.reopenOn && dayOf(row.reopenOn),
    created: row.created.toISOString(),
    updated: row.updated.toISOString(),
    isCompleted: row.resolution !== null,
    completed: row.completed?.toISOString() ?? null,
    sla,
    slaState,
    slaDaysLeft:
      sla && slaState !== 'no_sla' ? daysBetween(completedDay ?? calendar.today, sla) : null,
  })
}
