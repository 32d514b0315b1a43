import type { ProjectGroup, ProjectGroupPatch } from '@drydock/contracts'
import { isUnrestricted } from '../../access/policy.ts'
import { visibleProjects } from '../../access/visibility.ts'
import type { Prisma } from '../../generated/client.ts'
import type { Context, UserActor } from '../../platform/context.ts'
import { takeLock } from '../../platform/database/sql.ts'
import { forbidden, invalidField } from '../../platform/errors.ts'
import { emit } from '../../platform/events.ts'
import { ancestryOf, findGroup, readGroups } from './read-groups.ts'

/** Changes of the tree take turns, since two that are each harmless can close a cycle together. */
async function lockGroups(ctx: Context): Promise<ProjectGroup[]> {
  await takeLock(ctx, 'project groups')
  return readGroups(ctx)
}

function requireKnown(groups: ProjectGroup[], field: string, ids: string[]) {
  if (ids.every((id) => groups.some((group) => group.id === id))) return
  throw invalidField(field, 'This project group does not exist, or you have no access to it.')
}

export async function requireUsableGroup(ctx: Context, id: string) {
  requireKnown(await lockGroups(ctx), 'groupID', [id])
}

const ownedBy = (actor: UserActor): Prisma.ProjectWhereInput =>
  isUnrestricted(actor) ? {} : { members: { some: { userId: actor.id, level: 'OWNER' } } }

async function setProjects({ db, actor }: Context<UserActor>, groupId: string, ids: string[]) {
  const listed = await db.project.findMany({
    where: { id: { in: ids }, ...visibleProjects(actor) },
  })
  if (listed.length < new Set(ids).size)
    throw invalidField(
      'projectsBatch',
      'A listed project does not exist, or you have no access to it.',
    )
  const arriving = listed.filter((project) => project.groupId !== groupId).map(({ id }) => id)
  const moved = await db.project.updateMany({
    where: { id: { in: arriving }, ...ownedBy(actor) },
    data: { groupId },
  })
  if (moved.count < arriving.length) throw forbidden('You can move only the projects that you own.')
  await db.project.updateMany({
    where: { groupId, id: { notIn: ids }, ...ownedBy(actor) },
    data: { groupId: null },
  })
}

async function setChildren(
  { db }: Context,
  groups: ProjectGroup[],
  parentId: string,
  ids: string[],
) {
  const leaving = groups.filter(({ id, parentID }) => parentID === parentId && !ids.includes(id))
  await db.projectGroup.updateMany({
    where: { id: { in: leaving.map(({ id }) => id) } },
    data: { parentId: null },
  })
  await db.projectGroup.updateMany({ where: { id: { in: ids } }, data: { parentId } })
}

async function refuseCycle({ db }: Context, id: string, field: string) {
  const groups = await db.projectGroup.findMany({ select: { id: true, parentId: true } })
  const parents = new Map(groups.map((group) => [group.id, group.parentId]))
  const parentId = parents.get(id)
  if (parentId && ancestryOf(parentId, parents).includes(id))
    throw invalidField(field, 'A group cannot be inside itself.')
}

/** Changes the group of this id, or creates one. Returns its id. */
export async function saveGroup(
  ctx: Context<UserActor>,
  existingId: string | undefined,
  patch: ProjectGroupPatch,
): Promise<string> {
  const { name, description, parentID, projectsBatch, childrenBatch } = patch
  const groups = await lockGroups(ctx)
  const existing = existingId === undefined ? undefined : findGroup(groups, existingId)
  requireKnown(groups, 'parentID', parentID ? [parentID] : [])
  requireKnown(groups, 'childrenBatch', childrenBatch ?? [])

  const data = { name, description, parentId: parentID, updated: ctx.clock.now() }
  const group = existing
    ? await ctx.db.projectGroup.update({ where: { id: existing.id }, data })
    : await ctx.db.projectGroup.create({
        data: { ...data, name: name ?? '', authorId: ctx.actor.id, created: data.updated },
      })
  if (projectsBatch) await setProjects(ctx, group.id, projectsBatch)
  if (childrenBatch) await setChildren(ctx, groups, group.id, childrenBatch)
  await refuseCycle(ctx, group.id, childrenBatch?.length ? 'childrenBatch' : 'parentID')

  if (existing)
    await emit(ctx, 'project_group.changed', { groupId: group.id, fields: Object.keys(patch) })
  else await emit(ctx, 'project_group.created', { groupId: group.id, name: group.name })
  return group.id
}

/** What the group holds moves up into its parent. */
export async function deleteGroup(ctx: Context<UserActor>, id: string) {
  const { db, actor } = ctx
  const { name, parentID } = findGroup(await lockGroups(ctx), id)
  await db.project.updateMany({
    where: { groupId: id, ...ownedBy(actor) },
    data: { groupId: parentID },
  })
  if ((await db.project.count({ where: { groupId: id } })) > 0) {
    throw forbidden('Only an admin can delete a group that holds projects of other owners.')
  }
  await db.projectGroup.updateMany({ where: { parentId: id }, data: { parentId: parentID } })
  await db.projectGroup.delete({ where: { id } })
  await emit(ctx, 'project_group.deleted', { groupId: id, name })
}
