import type { Prisma } from '../generated/client.ts'
import type { Context, UserActor } from '../platform/context.ts'
import { hasPermission, mayBeStaff } from './policy.ts'

/** Whether the caller may build a team, and so needs the names of everyone who is active. */
export async function picksTeams({ db, actor }: Context<UserActor>): Promise<boolean> {
  if (hasPermission(actor, 'PROJECT_CREATE')) return true
  if (!mayBeStaff(actor)) return false
  return (await db.member.count({ where: { userId: actor.id, level: 'OWNER' }, take: 1 })) > 0
}

/** The one rule for which users a caller can look up. */
export async function visibleUsers(ctx: Context<UserActor>): Promise<Prisma.UserWhereInput> {
  const { actor } = ctx
  // The audit log names them all.
  if (hasPermission(actor, 'AUDIT_READ')) return { deleted: null }
  const active = { deleted: null, state: 'ACTIVE' } as const
  if (await picksTeams(ctx)) return active
  const sharesProject = { some: { project: { members: { some: { userId: actor.id } } } } }
  return { ...active, OR: [{ id: actor.id }, { memberships: sharesProject }] }
}
