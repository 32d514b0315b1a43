import {
  slaStateOf,
  dayOf,
  type ReportStatistic,
  type Resolution,
  type Score,
  type SlaCalendar,
  type SlaState,
  type Status,
} from '@drydock/contracts'
import type { Services } from '../../../platform/context.ts'
import type { Sql } from '../../../platform/database/sql.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { severityKeyOf } from '../render/index.ts'

/** Issues that count alike: one, unless `count` says more. */
interface Tally {
  totalScore: Score | null
  status: string
  resolution: Resolution | null
  sla: Date | null
  completedDay: Date | null
  count?: number
}

export const countAlike = (ctx: Services, where: Sql) => ctx.sql.query<Tally[]>`
  SELECT i."totalScore", i.status, i.resolution, i.sla, i."completedDay", count(*)::int
  FROM ${ISSUES} i WHERE ${where} GROUP BY 1, 2, 3, 4, 5`

export const deadlineStateOf = ({ sla, completedDay, resolution }: Tally, calendar: SlaCalendar) =>
  slaStateOf(
    { sla: sla && dayOf(sla), completedDay: completedDay && dayOf(completedDay), resolution },
    calendar,
  )

const sum = (tallies: Tally[]) => tallies.reduce((total, { count = 1 }) => total + count, 0)

function bySeverity(tallies: Tally[]) {
  const counts = { critical: 0, high: 0, medium: 0, low: 0, info: 0, unscored: 0 }
  for (const { totalScore, count = 1 } of tallies) counts[severityKeyOf(totalScore)] += count
  return counts
}

export function statisticOf(
  tallies: Tally[],
  statuses: Status[],
  calendar: SlaCalendar,
): ReportStatistic {
  const resolved = (wanted: Resolution | null) =>
    tallies.filter(({ resolution }) => resolution === wanted)
  const inState = (state: SlaState) =>
    sum(tallies.filter((tally) => deadlineStateOf(tally, calendar) === state))
  return {
    total: sum(tallies),
    open: sum(resolved(null)),
    fixed: sum(resolved('fixed')),
    dismissed: sum(resolved('dismissed')),
    overdue: inState('overdue'),
    fixedOnTime: inState('remediated_on_time'),
    fixedLate: inState('remediated_late'),
    bySeverity: bySeverity(tallies),
    openBySeverity: bySeverity(resolved(null)),
    byStatus: statuses
      .map(({ name, displayName }) => ({
        name,
        displayName,
        count: sum(tallies.filter(({ status }) => status === name)),
      }))
      .filter(({ count }) => count > 0),
  }
}
