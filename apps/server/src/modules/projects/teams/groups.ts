// The user groups in a project's team. The caller has checked the actor's rights.
import type { GroupLevel } from '@drydock/contracts'
import { followGroups } from '../../../access/derive-access.ts'
import type { Context } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { lockTeam } from './members.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

export interface NamedGroup {
  id: string
  name: string
}

/** Keeps its members as they are until the commit. It comes before the lock of a team. */
export async function holdGroup(ctx: Context, groupId: string): Promise<NamedGroup> {
  const [group] = await ctx.sql.query<NamedGroup[]>`
    SELECT id, name FROM user_groups WHERE id = ${groupId}::uuid FOR KEY SHARE`
  if (!group) throw invalidField('groupID', 'This user group does not exist.')
  return group
}

/** Locks the team. Undefined if the group is not in it. */
export async function lockGroupLevel(ctx: Context, projectId: string, groupId: string) {
  await lockTeam(ctx, projectId)
  return (await ctx.db.teamGroup.findFirst({ where: { projectId, groupId } }))?.level
}

/** Adds a group, or changes its level. */
export async function setTeamGroup(
  ctx: Context,
  projectId: string,
  { id: groupId, name }: NamedGroup,
  level: GroupLevel,
) {
  const before = await lockGroupLevel(ctx, projectId, groupId)
  if (before === level) return
  // Keeps its users from being deleted before this commits.
  await ctx.sql.execute`
    SELECT FROM users WHERE id IN (SELECT "userId" FROM user_group_members WHERE "groupId" = ${groupId}::uuid)
    ORDER BY id FOR SHARE`
  await ctx.db.teamGroup.upsert({
    where: { projectId_groupId: { projectId, groupId } },
    create: { projectId, groupId, level },
    update: { level },
  })
  if (level === 'READONLY')
    await ctx.db.groupGrant.updateMany({ where: { projectId, groupId }, data: { level: 'READ' } })
  await followGroups(ctx, projectId)
  const changes = valueChanges('member', { level: before }, { level })
  await emit(ctx, 'project.team_group_set', { groupId, name, level }, projectId, changes)
}

/** Its grants go with it. Returns whether it was in the team. */
export async function removeTeamGroup(ctx: Context, projectId: string, groupId: string) {
  await lockTeam(ctx, projectId)
  const where = { projectId, groupId }
  const found = await ctx.db.teamGroup.findFirst({ where, include: { group: true, grants: true } })
  if (!found) return false
  await ctx.db.teamGroup.deleteMany({ where })
  await followGroups(ctx, projectId)
  const issueIds = found.grants.map(({ issueId }) => issueId)
  await emit(
    ctx,
    'project.team_group_removed',
    { groupId, name: found.group.name, issueIds },
    projectId,
  )
  return true
}

/** In the order in which everyone locks teams. */
const teamsOf = ({ db }: Context, groupId: string) =>
  db.teamGroup.findMany({ where: { groupId }, orderBy: { projectId: 'asc' } })

/** After these users have joined or left it. The caller has locked the group's row. */
export async function followGroupInTeams(ctx: Context, groupId: string, userIds: string[]) {
  for (const { projectId } of await teamsOf(ctx, groupId)) {
    await lockTeam(ctx, projectId)
    await followGroups(ctx, projectId, { userIds })
  }
}

export async function removeGroupFromTeams(ctx: Context, groupId: string) {
  for (const { projectId } of await teamsOf(ctx, groupId))
    await removeTeamGroup(ctx, projectId, groupId)
}
