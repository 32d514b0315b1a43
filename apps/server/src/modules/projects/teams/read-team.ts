import { LEVELS, type Level, type TeamMember } from '@drydock/contracts'
import { visibleIssues } from '../../../access/visibility.ts'
import { groupBy } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { ISSUES } from '../../issues/relation/index.ts'

interface Ranked {
  level: Level
  user: { login: string }
}

export const byLevelThenLogin = (a: Ranked, b: Ranked) =>
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || a.user.login.localeCompare(b.user.login)

export async function readTeam(ctx: Context, projectId: string): Promise<TeamMember[]> {
  const members = await ctx.db.member.findMany({ where: { projectId }, include: { user: true } })
  const grants = await ctx.sql.query<{ userId: string; issueId: string }[]>`
    SELECT g."userId", g."issueId" FROM grants g JOIN ${ISSUES} i ON i.id = g."issueId"
    WHERE i."projectId" = ${projectId}::uuid AND ${visibleIssues(ctx.actor)} ORDER BY i.number`
  const grantsOf = groupBy(grants, ({ userId }) => userId)

  return members.toSorted(byLevelThenLogin).map(({ user, level }) => ({
    userID: user.id,
    projectID: projectId,
    level,
    user: { ...user, userLogin: user.login },
    issues: grantsOf.get(user.id)?.map(({ issueId }) => issueId) ?? [],
  }))
}
