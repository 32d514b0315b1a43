// Who hears of an event, and what each can see of it. One statement, however many they are.
import { NEVER_STAFF, STAFF_LEVELS } from '../../../access/policy.ts'
import { eachUserSeesInternal, VISIBLE_TO_EACH_USER } from '../../../access/visibility.ts'
import type { Services } from '../../../platform/context.ts'
import { PREPARED } from '../../../platform/database/prepared.ts'
import { allOf, sql, type Sql } from '../../../platform/database/sql.ts'
import type { DomainEvent } from '../../../platform/events.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { IS_ACTIVE_PERSON, KEPT_ISSUES, RECIPIENT_COLUMNS, type Recipient } from './recipients.ts'

export type Recipients =
  | { to: 'admins' }
  | { to: 'owner' }
  /** The project's owner and editors. */
  | { to: 'staff' }
  /** These users, if they are still in the project. */
  | { to: 'members'; userIds: string[] }
  /** The project's members who can see any of these issues. */
  | {
      to: 'readers'
      issueIds: string[]
      /** Those of the issues that are new to their readers. */
      createdIds?: string[]
      staffOnly?: boolean
      /** Who among the staff hears of it although it is a draft. */
      draftsFor?: 'staff' | string[]
      /** The id of the one member to tell. */
      only?: string
      /** The id of the user group whose members are told. */
      onlyGroup?: string
      /** A condition on `users u` and the issue `i`: whom each issue concerns. */
      concerns?: Sql
    }
  /** The same, of the issues that an import created, reopened or closed. */
  | { to: 'readersOfImport'; importId: string }

export interface Listener extends Recipient {
  /** How many of the event's issues they can see, and how many of those it created, reopened and closed. */
  count: number
  created: number
  reopened: number
  closed: number
  /** The first of those issues. */
  issueIds: string[]
  /** The status that the first had after the event. */
  status: string | null
}

/** A condition on `users u`, and on the count of the issues that each has `seen`. */
function isRecipient(recipients: Recipients, projectId: string | null): Sql {
  if (recipients.to === 'admins') return sql`u.role = 'admin'`
  const project = sql`${projectId}::uuid`
  if (recipients.to === 'owner')
    return sql`u.role::text <> ALL(${NEVER_STAFF}::text[]) AND u.id IN (SELECT "userId" FROM members WHERE "projectId" = ${project} AND level = 'OWNER')`
  if (recipients.to === 'staff')
    return sql`u.role::text <> ALL(${NEVER_STAFF}::text[]) AND u.id IN (SELECT "userId" FROM members WHERE "projectId" = ${project} AND level::text = ANY(${STAFF_LEVELS}::text[]))`
  if (recipients.to === 'members')
    return sql`u.id IN (SELECT "userId" FROM members WHERE "projectId" = ${project} AND "userId" = ANY(${recipients.userIds}::uuid[]))`
  const conditions = [
    sql`u.id IN (SELECT "userId" FROM members WHERE "projectId" = ${project})`,
    sql`seen.count > 0`,
  ]
  if (recipients.to === 'readers') {
    if (recipients.only) conditions.push(sql`u.id = ${recipients.only}::uuid`)
    if (recipients.onlyGroup) {
      conditions.push(
        sql`u.id IN (SELECT "userId" FROM user_group_members WHERE "groupId" = ${recipients.onlyGroup}::uuid)`,
      )
    }
    if (recipients.staffOnly) conditions.push(eachUserSeesInternal(project))
  }
  return allOf(conditions)
}

const isAboutOneIssue = (recipients: Recipients) =>
  recipients.to === 'readers' && recipients.issueIds.length === 1

/** The ids of the event's issues, each with what happened to it. */
function subjectsOf(recipients: Recipients): Sql {
  if (recipients.to !== 'readers' && recipients.to !== 'readersOfImport')
    return sql`SELECT NULL::uuid AS id, NULL AS outcome`
  if (recipients.to === 'readersOfImport') {
    return sql`
      SELECT unnest("issueIds") AS id, outcome FROM import_outcomes
      WHERE "importId" = ${recipients.importId}::uuid AND outcome IN ('created', 'reopened', 'closed')`
  }
  const { issueIds, createdIds = [] } = recipients
  const created = new Set(createdIds)
  const outcomes = issueIds.map((id) => (created.has(id) ? 'created' : 'changed'))
  return isAboutOneIssue(recipients)
    ? sql`SELECT ${issueIds[0]}::uuid AS id, ${outcomes[0]}::text AS outcome`
    : sql`SELECT * FROM unnest(${issueIds}::uuid[], ${outcomes}::text[]) given (id, outcome)`
}

const statusAt = (issueId: Sql, at: Date) => sql`(
  SELECT coalesce(s."displayName", c."newValue")
  FROM issue_changes c JOIN ${ISSUES} i ON i.id = c."issueId"
  LEFT JOIN statuses s ON s."projectId" = i."projectId" AND s.name = c."newValue"
  WHERE c."issueId" = ${issueId} AND c.field = 'status' AND c.at <= ${at}
  ORDER BY c.id DESC LIMIT 1
)`

/** A condition on `users u`. */
function hearsOfDrafts(recipients: Recipients, projectId: string | null): Sql {
  const draftsFor = recipients.to === 'readers' && recipients.draftsFor
  if (!draftsFor) return sql`FALSE`
  const isStaff = eachUserSeesInternal(sql`${projectId}::uuid`)
  return draftsFor === 'staff' ? isStaff : sql`${isStaff} AND u.id = ANY(${draftsFor}::uuid[])`
}

/** Leaves out whoever caused the event. An issue counts as a draft if it was one at that time. */
export function readListeners(
  ctx: Services,
  event: Pick<DomainEvent, 'at' | 'projectId' | 'actorId'>,
  recipients: Recipients,
) {
  const at = new Date(event.at)
  const concerns = (recipients.to === 'readers' && recipients.concerns) || sql`TRUE`
  return ctx.sql.query<Listener[]>`
    ${isAboutOneIssue(recipients) ? PREPARED : sql``}
    WITH concerned AS MATERIALIZED (
      SELECT i.id, i."projectId", i.draft, i.number, outcome, i.draft OR i.published > ${at} AS "wasDraft"
      FROM (${subjectsOf(recipients)}) subjects JOIN ${ISSUES} i USING (id)
    )
    SELECT ${RECIPIENT_COLUMNS}, seen.*, ${statusAt(sql`seen."issueIds"[1]`, at)} AS status
    FROM users u, LATERAL (
      SELECT count(*)::int,
        count(*) FILTER (WHERE outcome = 'created')::int AS created,
        count(*) FILTER (WHERE outcome = 'reopened')::int AS reopened,
        count(*) FILTER (WHERE outcome = 'closed')::int AS closed,
        coalesce((array_agg(i.id ORDER BY outcome <> 'created', outcome = 'closed', i.number))[:${KEPT_ISSUES}::int], '{}') AS "issueIds"
      FROM concerned i
      WHERE (NOT "wasDraft" OR (${hearsOfDrafts(recipients, event.projectId)})) AND ${VISIBLE_TO_EACH_USER} AND ${concerns}
    ) seen
    WHERE ${isRecipient(recipients, event.projectId)} AND ${IS_ACTIVE_PERSON} AND u.id IS DISTINCT FROM ${event.actorId}::uuid`
}
