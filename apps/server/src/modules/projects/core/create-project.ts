import { PROJECT_TYPES, type Level, type ProjectCreate } from '@drydock/contracts'
import { requirePermission } from '../../../access/authorize.ts'
import { requireRoom } from '../../../access/license.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireUsableGroup } from '../groups/index.ts'
import { addDefaultStatuses } from '../statuses/index.ts'
import { requireActiveUsers, requireFitForLevel } from '../teams/index.ts'

/** The creator owns the project, unless they name another owner. */
function teamOf(
  { actor }: Context<UserActor>,
  localUsers: ProjectCreate['localUsers'],
): Map<string, Level> {
  const team = new Map<string, Level>(localUsers.map(({ userID, level }) => [userID, level]))
  if (team.size < localUsers.length) throw invalidField('localUsers', 'A user is listed twice.')
  const [owner, secondOwner] = localUsers.filter(({ level }) => level === 'OWNER')
  if (secondOwner) throw invalidField('localUsers', 'A project has one owner.')
  if (!owner) team.set(actor.id, 'OWNER')
  else if (owner.userID !== actor.id) requirePermission(actor, 'ADMIN_ASSIGN_ANYONE')
  return team
}

export async function createProject(
  ctx: Context<UserActor>,
  { projectData, localUsers }: ProjectCreate,
): Promise<string> {
  const members = [...teamOf(ctx, localUsers)].map(([userId, level]) => ({ userId, level }))
  await requireRoom(ctx, 'projects')
  await requireActiveUsers(
    ctx,
    members.map(({ userId }) => userId),
  )
  await requireFitForLevel(ctx, members)
  const { groupID, ...fields } = projectData
  if (groupID) await requireUsableGroup(ctx, groupID)

  const { id, name } = await ctx.db.project.create({
    data: {
      ...fields,
      groupId: groupID,
      projectType: projectData.projectType ?? PROJECT_TYPES[0],
      startDate: new Date(projectData.startDate),
      completionDate: new Date(projectData.completionDate),
      created: ctx.clock.now(),
      members: { createMany: { data: members } },
    },
  })
  await addDefaultStatuses(ctx, id)
  await emit(ctx, 'project.created', { name, members }, id)
  return id
}
