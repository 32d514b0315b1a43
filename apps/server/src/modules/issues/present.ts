import {
  dayOf,
  daysBetween,
  slaStateOf,
  type IssueSummary,
  type SlaCalendar,
} from '@drydock/contracts'
import type { ListedRow } from './model.ts'

export function presentIssueSummary(row: ListedRow, calendar: SlaCalendar): IssueSummary {
  const sla = row.sla && dayOf(row.sla)
  const completedDay = row.completedDay && dayOf(row.completedDay)
  const slaState = slaStateOf({ sla, completedDay, resolution: row.resolution }, calendar)
  return {
    ...row,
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
  }
}
