import type { UserGroup } from '../../../generated/client.ts'
import { changedFields } from '../../../platform/changed-fields.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { AppError, conflict, invalidField, notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { followGroupInTeams, removeGroupFromTeams } from '../../projects/teams/index.ts'
import { lockAccounts } from '../users/index.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

export const groupNotFound = () => notFound('This user group does not exist.')

export async function lockGroup(ctx: Context, id: string): Promise<UserGroup> {
  await lockAccounts(ctx)
  // Waits for whoever is bringing it into a team, so that the change reaches that team too.
  await ctx.sql.execute`SELECT FROM user_groups WHERE id = ${id}::uuid FOR UPDATE`
  const group = await ctx.db.userGroup.findUnique({ where: { id } })
  if (!group) throw groupNotFound()
  return group
}

async function freeNameKey({ db }: Context, name: string, ownerId?: string): Promise<string> {
  const nameKey = name.normalize().toLowerCase()
  const holder = await db.userGroup.findUnique({ where: { nameKey } })
  if (!holder || holder.id === ownerId) return nameKey
  const detail = 'A group of this name exists.'
  throw new AppError(409, 'conflict', detail, { fields: { name: detail } })
}

export async function createGroup(ctx: Context<UserActor>, name: string, description?: string) {
  await lockAccounts(ctx)
  const nameKey = await freeNameKey(ctx, name)
  const now = ctx.clock.now()
  const group = await ctx.db.userGroup.create({
    data: { name, nameKey, description, authorId: ctx.actor.id, created: now, updated: now },
  })
  await emit(ctx, 'user_group.created', { name })
  return group
}

export async function editGroup(
  ctx: Context,
  group: UserGroup,
  patch: { name?: string; description?: string },
): Promise<UserGroup> {
  const fields = changedFields(group, patch)
  if (fields.length === 0) return group
  const name = patch.name ?? group.name
  const changes = valueChanges('userGroup', group, {
    ...group,
    name,
    description: patch.description ?? group.description,
  })
  await emit(ctx, 'user_group.changed', { name, fields }, null, changes)
  return ctx.db.userGroup.update({
    where: { id: group.id },
    data: { ...patch, nameKey: await freeNameKey(ctx, name, group.id), updated: ctx.clock.now() },
  })
}

export async function memberIdsOf({ db }: Context, { id: groupId }: UserGroup) {
  return (await db.userGroupMember.findMany({ where: { groupId } })).map(({ userId }) => userId)
}

export async function deleteGroup(ctx: Context, groupId: string) {
  const { id, name } = await lockGroup(ctx, groupId)
  await removeGroupFromTeams(ctx, id)
  await ctx.db.userGroup.delete({ where: { id } })
  await emit(ctx, 'user_group.deleted', { name })
}

export async function setGroupMembers(ctx: Context, group: UserGroup, userIds: string[]) {
  if (!group.directoryDN && !group.claimValue) return writeMembers(ctx, group, userIds)
  const members = await memberIdsOf(ctx, group)
  if (members.toSorted().join() !== distinct(userIds).toSorted().join())
    throw conflict('The members of {name} come from the directory.', { name: group.name })
}

/** The caller has locked the group. */
export async function writeMembers(ctx: Context, group: UserGroup, userIds: string[]) {
  const { db } = ctx
  const { id: groupId, name } = group
  const [before, after] = [new Set(await memberIdsOf(ctx, group)), new Set(userIds)]
  const added = distinct(userIds).filter((id) => !before.has(id))
  const removed = [...before].filter((id) => !after.has(id))
  if (added.length + removed.length === 0) return
  if ((await db.user.count({ where: { id: { in: added }, deleted: null } })) < added.length)
    throw invalidField('users', 'A listed user does not exist.')

  await db.userGroupMember.createMany({ data: added.map((userId) => ({ groupId, userId })) })
  await db.userGroupMember.deleteMany({ where: { groupId, userId: { in: removed } } })
  await db.userGroup.update({ where: { id: groupId }, data: { updated: ctx.clock.now() } })
  if (added.length > 0) await emit(ctx, 'user_group.members_added', { name, userIds: added })
  if (removed.length > 0) await emit(ctx, 'user_group.members_removed', { name, userIds: removed })
  await followGroupInTeams(ctx, groupId, [...added, ...removed])
}

export async function addToGroup(ctx: Context, groupId: string, userIds: string[]) {
  const group = await lockGroup(ctx, groupId)
  await setGroupMembers(ctx, group, [...(await memberIdsOf(ctx, group)), ...userIds])
}

export async function removeFromGroup(ctx: Context, groupId: string, userIds: string[]) {
  const group = await lockGroup(ctx, groupId)
  const leaving = new Set(userIds)
  const staying = (await memberIdsOf(ctx, group)).filter((id) => !leaving.has(id))
  await setGroupMembers(ctx, group, staying)
}
