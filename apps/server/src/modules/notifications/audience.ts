// Who hears of an event, and what each can see of it. One statement, however many they are.
import { VISIBLE_TO_EACH_USER } from '../../access/visibility.ts'
import type { Services } from '../../platform/context.ts'
import { PREPARED } from '../../platform/database/prepared.ts'
import { sql, type Sql } from '../../platform/database/sql.ts'
import type { News } from './news.ts'
import { IS_ACTIVE_PERSON, KEPT_ISSUES, RECIPIENT_COLUMNS, type Recipient } from './recipients.ts'

export interface Listener extends Recipient {
  /** How many of the event's issues they can see, and how many of those an import treated so. */
  count: number
  created: number
  reopened: number
  closed: number
  /** The first of those issues. */
  issueIds: string[]
  /** The status that the first had after the event. */
  status: string | null
}

/** A condition on `users u`. */
function audienceOf(event: News): Sql {
  if (event.type === 'user.created' || event.type === 'ldap.group_missing')
    return sql`u.role = 'admin'`
  const isMember = (condition = sql`TRUE`) =>
    sql`u.id IN (SELECT "userId" FROM members WHERE "projectId" = ${event.projectId}::uuid AND ${condition})`
  if (event.type === 'issues.granted')
    return isMember(sql`"userId" = ${event.details.userId}::uuid`)
  if (event.type !== 'message.created' || !event.details.internal) return isMember()
  return isMember(sql`(level IN ('OWNER', 'EDITOR') OR u.role = 'admin')`)
}

function issueIdsOf({ details }: News): string[] {
  if ('issueIds' in details) return details.issueIds
  return 'issueId' in details ? [details.issueId] : []
}

/** The ids of the event's issues, each with what an import did with it. */
function subjectsOf(event: News): Sql {
  if (event.type === 'import.finished') {
    return sql`
      SELECT unnest("issueIds") AS id, outcome FROM import_outcomes
      WHERE "importId" = ${event.details.importId}::uuid AND outcome IN ('created', 'reopened', 'closed')`
  }
  const ids = issueIdsOf(event)
  const id = ids.length === 1 ? sql`${ids[0]}::uuid` : sql`unnest(${ids}::uuid[])`
  return sql`SELECT ${id} AS id, NULL AS outcome`
}

const statusAt = (issueId: Sql, at: Date) => sql`(
  SELECT coalesce(s."displayName", c."newValue")
  FROM issue_changes c JOIN issues i ON i.id = c."issueId"
  LEFT JOIN statuses s ON s."projectId" = i."projectId" AND s.name = c."newValue"
  WHERE c."issueId" = ${issueId} AND c.field = 'status' AND c.at <= ${at}
  ORDER BY c.id DESC LIMIT 1
)`

/** Leaves out whoever caused the event, and the issues that were drafts at its time. */
export function readAudience(ctx: Services, event: News) {
  const at = new Date(event.at)
  return ctx.sql.query<Listener[]>`
    ${issueIdsOf(event).length === 1 ? PREPARED : sql``}
    WITH concerned AS MATERIALIZED (
      SELECT i.id, i."projectId", i.draft, i.number, outcome FROM (${subjectsOf(event)}) subjects JOIN issues i USING (id)
      WHERE NOT i.draft AND i.published <= ${at}
    )
    SELECT ${RECIPIENT_COLUMNS}, seen.*, ${statusAt(sql`seen."issueIds"[1]`, at)} AS status
    FROM users u, LATERAL (
      SELECT count(*)::int,
        count(*) FILTER (WHERE outcome = 'created')::int AS created,
        count(*) FILTER (WHERE outcome = 'reopened')::int AS reopened,
        count(*) FILTER (WHERE outcome = 'closed')::int AS closed,
        coalesce((array_agg(i.id ORDER BY outcome <> 'created', outcome = 'closed', i.number))[:${KEPT_ISSUES}::int], '{}') AS "issueIds"
      FROM concerned i WHERE ${VISIBLE_TO_EACH_USER}
    ) seen
    WHERE ${audienceOf(event)} AND ${IS_ACTIVE_PERSON} AND u.id IS DISTINCT FROM ${event.actorId}::uuid`
}
