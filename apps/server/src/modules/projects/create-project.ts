import { PROJECT_TYPES, type Level, type ProjectCreate } from '@drydock/contracts'
import { requirePermission } from '../../access/authorize.ts'
import type { Context, UserActor } from '../../platform/context.ts'
import { invalidField } from '../../platform/errors.ts'
import { emit } from '../../platform/events.ts'
import { addDefaultStatuses } from '../statuses/index.ts'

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
  const activeUsers = await ctx.db.user.count({
    where: { id: { in: members.map(({ userId }) => userId) }, state: 'ACTIVE', deleted: null },
  })
  if (activeUsers < members.length)
    throw invalidField('localUsers', 'A listed user does not exist, or is not active.')

  const { id, name } = await ctx.db.project.create({
    data: {
      ...projectData,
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
