import type { ProjectLevels, UserProject } from '@drydock/contracts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { removeMembers, setMembers } from '../../projects/teams/index.ts'
import { loadUser } from '../users/index.ts'

export async function readUserProjects(ctx: Context, userId: string): Promise<UserProject[]> {
  await loadUser(ctx, userId)
  const memberships = await ctx.db.member.findMany({
    where: { userId },
    select: { level: true, project: { select: { id: true, name: true } } },
    orderBy: [{ project: { name: 'asc' } }, { projectId: 'asc' }],
  })
  return memberships.map(({ project, level }) => ({ ...project, level }))
}

async function requireProjects({ db }: Context, ids: string[]) {
  if ((await db.project.count({ where: { id: { in: ids } } })) < distinct(ids).length)
    throw invalidField('projects', 'A listed project does not exist.')
}

// Both go through the projects in the order of their ids, so that two calls cannot deadlock.

export async function joinProjects(ctx: Context, userId: string, projects: ProjectLevels) {
  await loadUser(ctx, userId)
  await requireProjects(
    ctx,
    projects.map(({ projectID }) => projectID),
  )
  const inOrder = projects.toSorted((a, b) => (a.projectID < b.projectID ? -1 : 1))
  for (const { projectID, level } of inOrder) await setMembers(ctx, projectID, [{ userId, level }])
}

export async function leaveProjects(ctx: Context, userId: string, projectIds: string[]) {
  await requireProjects(ctx, projectIds)
  for (const projectId of projectIds.toSorted()) await removeMembers(ctx, projectId, [userId])
}
