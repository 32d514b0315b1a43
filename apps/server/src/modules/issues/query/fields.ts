import { addDays, NONE, type GroupField, type SlaCalendar } from '@drydock/contracts'
import { identifier, sql, type Sql } from '../../../platform/database/sql.ts'

/** The SQL twin of `slaStateOf`. */
export const slaStateSql = ({ today, soonDays }: SlaCalendar) => sql`CASE
  WHEN i.sla IS NULL OR i.resolution = 'dismissed' THEN 'no_sla'
  WHEN i."completedDay" > i.sla THEN 'remediated_late'
  WHEN i."completedDay" IS NOT NULL THEN 'remediated_on_time'
  WHEN i.sla < ${today}::date THEN 'overdue'
  WHEN i.sla <= ${addDays(today, soonDays)}::date THEN 'soon_overdue'
  ELSE 'not_overdue' END`

export const overdueSql = ({ today }: SlaCalendar) => sql`CASE
  WHEN i.sla IS NULL OR i.resolution = 'dismissed' THEN 'no-sla'
  WHEN coalesce(i."completedDay", ${today}::date) > i.sla THEN 'true'
  ELSE 'false' END`

/** An issue's value of a field, as text that the filter takes back. A list field gives a row a value. */
export function groupValueSql(field: GroupField, calendar: SlaCalendar): Sql {
  switch (field) {
    case 'slaState':
      return slaStateSql(calendar)
    case 'overdue':
      return overdueSql(calendar)
    case 'isCompleted':
      return sql`(i.resolution IS NOT NULL)::text`
    case 'projectID':
      return sql`i."projectId"::text`
    case 'ips':
    case 'hostnames':
    case 'ports':
    case 'tags':
      return sql`unnest(i.${identifier(field)})::text`
    case 'status':
    case 'source':
    case 'totalScore':
    case 'criticalityScore':
    case 'probabilityScore':
      return sql`coalesce(i.${identifier(field)}::text, ${NONE})`
  }
}
