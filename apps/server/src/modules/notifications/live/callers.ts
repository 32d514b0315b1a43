// Whether the sign-in or token behind an open stream still holds.
import { actorOf, liveSessions } from '../../../access/sessions.ts'
import type { Context, Services, UserActor } from '../../../platform/context.ts'

export interface Caller {
  userId: string
  sessionId: string | null
  /** A bot's, when it opened the stream. */
  tokenHash: string | null
}

export async function callerOf({ actor, db }: Context<UserActor>): Promise<Caller> {
  const { id: userId, sessionId } = actor
  if (sessionId) return { userId, sessionId, tokenHash: null }
  const { tokenHash } = await db.user.findUniqueOrThrow({ where: { id: userId } })
  return { userId, sessionId, tokenHash }
}

export const proofOf = ({ sessionId, tokenHash }: Caller) => sessionId ?? tokenHash

type Row = Omit<UserActor, 'kind' | 'sessionId'> & { proof: string }

/** Those who are still let in, with their present role, by `proofOf`. */
export async function presentActors(ctx: Services, callers: Caller[]) {
  const sessionIds = callers.flatMap(({ sessionId }) => sessionId ?? [])
  const tokenHashes = callers.flatMap(({ tokenHash }) => tokenHash ?? [])
  const { lastSeen, created } = liveSessions(ctx)
  const rows = await ctx.sql.query<Row[]>`
    SELECT proof, u.id, u.login, u.role, u."isBot", u."passwordChangeRequired"
    FROM users u JOIN (
      SELECT "userId", id::text FROM sessions
      WHERE id = ANY(${sessionIds}::uuid[]) AND "lastSeen" > ${lastSeen.gt} AND created > ${created.gt}
      UNION ALL
      SELECT id, "tokenHash" FROM users WHERE "tokenHash" = ANY(${tokenHashes}::text[])
    ) proofs ("userId", proof) ON u.id = "userId"
    WHERE u.state = 'ACTIVE' AND u.deleted IS NULL AND NOT u."passwordChangeRequired"`
  return new Map<string | null, UserActor>(rows.map((row) => [row.proof, actorOf(row)]))
}
