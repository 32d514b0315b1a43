import { addDays, type GroupField, type SlaCalendar } from '@drydock/contracts'
import type { IssueAccess } from '../../../../access/issue-access.ts'
import { sql, type Sql } from '../../../../platform/database/sql.ts'
import { showsCustomFieldSql } from '../../custom-fields/index.ts'

export type GroupBy = GroupField | { customField: string }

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

/** The condition on `i."projectId"` that a part is hidden from the actor. `shows` is one on `projects p`. */
export const isHiddenSql = ({ hidingProjectIds: ids }: IssueAccess, shows: Sql) =>
  ids.length === 0
    ? sql`FALSE`
    : sql`i."projectId" IN (SELECT id FROM projects p WHERE id = ANY(${ids}::uuid[]) AND NOT (${shows}))`

/** Empty where the issue has no value, or none that the actor may know. */
export const customValueSql = (name: string, access: IssueAccess) => sql`CASE
  WHEN ${isHiddenSql(access, showsCustomFieldSql(sql`${name}`))} THEN ''
  ELSE coalesce(i."customValues" ->> ${name}::text, '') END`

/** Each project with its group, and with every group above that. */
export const PROJECTS_IN_GROUPS = sql`(
  WITH RECURSIVE placed ("projectId", "groupId") AS (
    SELECT id, "groupId" FROM projects WHERE "groupId" IS NOT NULL
    UNION
    SELECT placed."projectId", g."parentId" FROM placed
    JOIN project_groups g ON g.id = placed."groupId" AND g."parentId" IS NOT NULL
  ) SELECT * FROM placed
)`
