import { GROUP_LEVELS, type Level, type Role } from '@drydock/contracts'
import { ownLevelOf } from '../../../access/own-access.ts'
import { NEVER_STAFF, STAFF_LEVELS } from '../../../access/policy.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { holdGroup, setMembers, setTeamGroup } from '../teams/index.ts'
import type { Ends } from './ends.ts'

/** Whoever copies is the new owner. */
function levelInCopy(level: Level, role: Role): Level {
  if (!STAFF_LEVELS.includes(level)) return level
  return NEVER_STAFF.includes(role) ? 'READONLY' : 'EDITOR'
}

export async function copyTeam(ctx: Context<UserActor>, { from, to }: Ends) {
  const groups = await ctx.db.teamGroup.findMany({
    where: { projectId: from },
    orderBy: { groupId: 'asc' },
  })
  for (const { groupId, level: stored } of groups) {
    const level = GROUP_LEVELS.find((each) => each === stored)
    if (level) await setTeamGroup(ctx, to, await holdGroup(ctx, groupId), level)
  }

  const members = await ctx.db.member.findMany({
    where: { projectId: from, userId: { not: ctx.actor.id }, user: { state: 'ACTIVE' } },
    include: { user: true },
  })
  const byName = members.flatMap(({ userId, user, ...member }) => {
    const level = ownLevelOf(member)
    return level ? { userId, level: levelInCopy(level, user.role) } : []
  })
  await setMembers(ctx, to, byName)
}
