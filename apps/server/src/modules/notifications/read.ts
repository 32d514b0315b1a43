import type { Paging } from '@drydock/contracts'
import { isUnrestricted } from '../../access/policy.ts'
import { visibleIssues } from '../../access/visibility.ts'
import type { Notification } from '../../generated/client.ts'
import type { Context, UserActor } from '../../platform/context.ts'
import { PREPARED } from '../../platform/database/prepared.ts'
import { sql, type Sql } from '../../platform/database/sql.ts'

export interface NotificationRow extends Notification {
  projectName: string | null
  /** Of its first issue. */
  issueLabel: string | null
  personName: string | null
}

/** A user's notifications, aliased `n`, less those about anything that they can no longer see. */
function visibleNotifications(actor: UserActor): Sql {
  const isAdmin = isUnrestricted(actor)
  return sql`n."userId" = ${actor.id}::uuid
    AND CASE WHEN n."eventType" = 'USER_PENDING'
      THEN ${isAdmin}::boolean AND EXISTS (SELECT FROM users WHERE id = n."personId" AND deleted IS NULL)
      WHEN n."eventType" = 'LDAP_GROUP_MISSING' THEN ${isAdmin}::boolean
      ELSE (SELECT bool_and(${visibleIssues(actor)}) FROM issues i WHERE i.id = ANY(n."issueIds"))
    END
    AND (n."messageId" IS NULL OR EXISTS (
      SELECT FROM messages WHERE id = n."messageId" AND (NOT internal OR ${isAdmin}::boolean OR n."projectId" IN (
        SELECT "projectId" FROM members WHERE "userId" = n."userId" AND level IN ('OWNER', 'EDITOR')
      ))
    ))`
}

const select = (ctx: Context<UserActor>, where: Sql, { offset, limit }: Paging) =>
  ctx.sql.query<NotificationRow[]>`
    SELECT n.*,
      (SELECT name FROM projects WHERE id = n."projectId") AS "projectName",
      (SELECT '#' || number || ' ' || name FROM issues WHERE id = n."issueIds"[1]) AS "issueLabel",
      coalesce(
        (SELECT coalesce(nullif(trim("firstName" || ' ' || "lastName"), ''), login)
          FROM users WHERE id = n."personId"),
        (SELECT "remoteAuthor" FROM messages WHERE id = n."messageId")
      ) AS "personName"
    FROM notifications n WHERE ${where} AND ${visibleNotifications(ctx.actor)}
    ORDER BY n.created DESC, n.cause DESC OFFSET ${offset} LIMIT ${limit}`

export const listDrawer = (ctx: Context<UserActor>, paging: Paging) =>
  select(ctx, sql`n."inDrawer"`, paging)

export const findNotification = async (ctx: Context<UserActor>, id: string) =>
  (await select(ctx, sql`n.id = ${id}::uuid`, { offset: 0, limit: 1 })).at(0)

export async function countUnread(ctx: Context<UserActor>): Promise<number> {
  const [row] = await ctx.sql.query<{ count: number }[]>`
    ${PREPARED} SELECT count(*)::int FROM notifications n WHERE NOT n.read AND ${visibleNotifications(ctx.actor)}`
  return row?.count ?? 0
}
