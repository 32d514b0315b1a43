import type { ProjectGroup, ProjectGroupPatch } from '@drydock/contracts'
import { isUnrestricted } from '../../../access/policy.ts'
import { visibleProjects } from '../../../access/visibility.ts'
import type { Prisma } from '../../../generated/client.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { forbidden, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { ancestryOf, findGroup, readGroups } from './read-groups.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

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

/** Moving or deleting a group moves every project below it. */
async function requireOwnSubtrees({ db, actor }: Context<UserActor>, groupIds: string[]) {
  if (groupIds.length === 0 || isUnrestricted(actor)) return
  const parents = await readParents(db)
  const foreign = await db.project.groupBy({ by: 'groupId', where: { NOT: ownedBy(actor) } })
  if (
    foreign.some(
      ({ groupId }) => groupId && ancestryOf(groupId, parents).some((id) => groupIds.includes(id)),
    )
  ) {
    throw forbidden('Only an admin can move or delete a group that holds projects of other owners.')
  }
}

async function readParents(db: Context['db']) {
  const groups = await db.projectGroup.findMany({ select: { id: true, parentId: true } })
  return new Map(groups.map(({ id, parentId }) => [id, parentId]))
}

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
  const parents = await readParents(db)
  const parentId = parents.get(id)
  if (parentId && ancestryOf(parentId, parents).includes(id))
    throw invalidField(field, 'A group cannot be inside itself.')
}

/** Changes the group of this id, or creates one. Returns its id. */
export async function saveGroup(
  ctx: Context<UserActor>,
  existingId: string | undefined,
  { expected, ...patch }: ProjectGroupPatch,
): Promise<string> {
  const { name, description, parentID, projectsBatch, childrenBatch } = patch
  const groups = await lockGroups(ctx)
  const existing = existingId === undefined ? undefined : findGroup(groups, existingId)
  if (existing) requireExpected(expected, existing)
  requireKnown(groups, 'parentID', parentID ? [parentID] : [])
  requireKnown(groups, 'childrenBatch', childrenBatch ?? [])

  const isMoved = ({ id, parentID: oldParent }: ProjectGroup) => {
    if (id === existingId) return parentID !== undefined && parentID !== oldParent
    return childrenBatch !== undefined && childrenBatch.includes(id) !== (oldParent === existingId)
  }
  await requireOwnSubtrees(
    ctx,
    groups.filter(isMoved).map(({ id }) => id),
  )

  const data = { name, description, parentId: parentID, updated: ctx.clock.now() }
  const group = existing
    ? await ctx.db.projectGroup.update({ where: { id: existing.id }, data })
    : await ctx.db.projectGroup.create({
        data: { ...data, name: name ?? '', authorId: ctx.actor.id, created: data.updated },
      })
  if (projectsBatch) await setProjects(ctx, group.id, projectsBatch)
  if (childrenBatch) await setChildren(ctx, groups, group.id, childrenBatch)
  await refuseCycle(ctx, group.id, childrenBatch?.length ? 'childrenBatch' : 'parentID')

  if (existing) {
    const changes = valueChanges(
      'projectGroup',
      { ...existing, parentId: existing.parentID },
      group,
    )
    await emit(
      ctx,
      'project_group.changed',
      { groupId: group.id, fields: Object.keys(patch) },
      null,
      changes,
    )
  } else await emit(ctx, 'project_group.created', { groupId: group.id, name: group.name })
  return group.id
}

/** What the group holds moves up into its parent. */
export async function deleteGroup(ctx: Context<UserActor>, id: string) {
  const { db } = ctx
  const { name, parentID } = findGroup(await lockGroups(ctx), id)
  await requireOwnSubtrees(ctx, [id])
  await db.project.updateMany({ where: { groupId: id }, data: { groupId: parentID } })
  await db.projectGroup.updateMany({ where: { parentId: id }, data: { parentId: parentID } })
  await db.projectGroup.delete({ where: { id } })
  await emit(ctx, 'project_group.deleted', { groupId: id, name })
}
