import { LEVELS, type Level, type TeamGroup, type TeamMember } from '@drydock/contracts'
import { OWN_GRANTS, ownLevelOf } from '../../../access/own-access.ts'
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
    SELECT g."userId", g."issueId" FROM ${OWN_GRANTS} g JOIN ${ISSUES} i ON i.id = g."issueId"
    WHERE i."projectId" = ${projectId}::uuid AND ${visibleIssues(ctx.actor)} ORDER BY i.number`
  const grantsOf = groupBy(grants, ({ userId }) => userId)
  const groups = await ctx.sql.query<{ userId: string; id: string; name: string }[]>`
    SELECT "userId", id, name FROM team_groups JOIN user_group_members USING ("groupId")
    JOIN user_groups ON id = "groupId" WHERE "projectId" = ${projectId}::uuid ORDER BY "nameKey"`
  const groupsOf = groupBy(groups, ({ userId }) => userId)

  return members.toSorted(byLevelThenLogin).map(({ user, ...member }) => ({
    userID: user.id,
    projectID: projectId,
    level: member.level,
    ownLevel: ownLevelOf(member),
    groups: groupsOf.get(user.id) ?? [],
    user: { ...user, userLogin: user.login },
    isGuest: user.role === 'guest',
    isAuditor: user.role === 'auditor',
    issues: grantsOf.get(user.id)?.map(({ issueId }) => issueId) ?? [],
  }))
}

export const readTeamGroups = (ctx: Context, projectId: string) => ctx.sql.query<TeamGroup[]>`
  SELECT id AS "groupID", "projectId" AS "projectID", name, level,
    (SELECT count(*)::int FROM user_group_members WHERE "groupId" = g.id) AS "userCount"
  FROM team_groups JOIN user_groups g ON id = "groupId"
  WHERE "projectId" = ${projectId}::uuid ORDER BY "nameKey"`
