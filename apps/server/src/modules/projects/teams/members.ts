// Changes of a project's team. The caller has checked the actor's rights.
import type { Level } from '@drydock/contracts'
import { deriveAccess } from '../../../access/derive-access.ts'
import { deleteMemberships } from '../../../access/end-memberships.ts'
import { ownLevelOf, ownLevelSql } from '../../../access/own-access.ts'
import { NEVER_STAFF, STAFF_LEVELS } from '../../../access/policy.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { conflict, invalid, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'

export interface Membership {
  userId: string
  level: Level
}

/**
 * Changes of one team take turns, so that it always has exactly one owner.
 * Returns the levels that were given to people by name, without what groups add.
 */
export async function lockTeam(ctx: Context, projectId: string): Promise<Map<string, Level>> {
  await takeLock(ctx, `team ${projectId}`)
  const members = await ctx.db.member.findMany({ where: { projectId } })
  return new Map(
    members.flatMap((member) => {
      const level = ownLevelOf(member)
      return level ? [[member.userId, level] as const] : []
    }),
  )
}

/** Whether by name or through a group. */
export const isReadOnlyMember = async ({ db }: Context, projectId: string, userId: string) =>
  (await db.member.count({ where: { projectId, userId, level: 'READONLY' } })) > 0

/** Lowers what someone was assigned by name. */
const lowerOwnGrants = (ctx: Context, projectId: string, userId: string) => ctx.sql.execute`
  UPDATE grants SET level = 'READ', "isDerived" = FALSE, "ownLevel" = NULL
  WHERE "projectId" = ${projectId}::uuid AND "userId" = ${userId}::uuid AND ${ownLevelSql('grants')} = 'EDIT'`

/** The share lock keeps these users from being deleted before this commits. */
export async function requireActiveUsers(ctx: Context, userIds: string[]) {
  const active = await ctx.sql.query<unknown[]>`
    SELECT id FROM users WHERE id = ANY(${userIds}::uuid[]) AND state = 'ACTIVE' AND deleted IS NULL
    ORDER BY id FOR SHARE`
  if (active.length < new Set(userIds).size)
    throw invalid('A listed user does not exist, or is not active.')
}

/** Such a level would give a guest or an auditor nothing, and would mislead whoever reads the team. */
export async function requireFitForLevel({ db }: Context, members: Membership[]) {
  const ids = members.flatMap(({ userId, level }) => (STAFF_LEVELS.includes(level) ? userId : []))
  if (ids.length === 0) return
  const unfit = await db.user.findFirst({ where: { id: { in: ids }, role: { in: NEVER_STAFF } } })
  if (!unfit) return
  throw invalidField(
    'level',
    unfit.role === 'guest'
      ? '{login} is a guest, who can only be an assignee or read-only.'
      : '{login} is an auditor, who can only be an assignee or read-only.',
    { login: unfit.login },
  )
}

const ownerMustStay = () =>
  conflict('A project needs its owner. Make someone else the owner first.')

/** Adds members, or changes their level. A new owner takes over, and the old one becomes an editor. */
export async function setMembers(ctx: Context, projectId: string, memberships: Membership[]) {
  const team = await lockTeam(ctx, projectId)
  const wanted = new Map(memberships.map(({ userId, level }) => [userId, level]))
  const [newOwner, secondOwner] = [...wanted.keys()].filter(
    (userId) => wanted.get(userId) === 'OWNER',
  )
  if (secondOwner) throw invalid('A project has one owner.')
  const owner = [...team.keys()].find((userId) => team.get(userId) === 'OWNER')
  if (owner && wanted.has(owner) && !newOwner) throw ownerMustStay()
  await requireFitForLevel(ctx, memberships)
  if (owner && newOwner && !wanted.has(owner)) wanted.set(owner, 'EDITOR')

  const members = [...wanted]
    .map(([userId, level]) => ({ userId, level }))
    .filter(({ userId, level }) => team.get(userId) !== level)
    // The old owner steps down before the new one steps up.
    .toSorted((a, b) => Number(a.level === 'OWNER') - Number(b.level === 'OWNER'))
  if (members.length === 0) return
  await requireActiveUsers(
    ctx,
    members
      .filter(({ userId, level }) => !team.has(userId) || level === 'OWNER')
      .map(({ userId }) => userId),
  )

  for (const { userId, level } of members) {
    await ctx.db.member.upsert({
      where: { projectId_userId: { projectId, userId } },
      create: { projectId, userId, level },
      update: { level, isDerived: false, ownLevel: null },
    })
    // A read-only member cannot hold EDIT, and must not get it back unnoticed with a later level.
    if (level === 'READONLY') await lowerOwnGrants(ctx, projectId, userId)
  }
  await deriveAccess(ctx, projectId, { userIds: members.map(({ userId }) => userId) })
  const changes = members.map(({ userId, level }) => ({
    field: 'level',
    of: userId,
    from: team.get(userId) ?? null,
    to: level,
  }))
  await emit(ctx, 'project.members_set', { members }, projectId, changes)
}

/** Their grants go with them. What a group gives them stays. */
export async function removeMembers(ctx: Context, projectId: string, userIds: string[]) {
  const team = await lockTeam(ctx, projectId)
  const leaving = userIds.filter((userId) => team.has(userId))
  const others = userIds.filter((userId) => !team.has(userId))
  if ((await ctx.db.member.count({ where: { projectId, userId: { in: others } } })) > 0) {
    throw conflict(
      'This user is a member through a group. Take them out of the group, or the group out of the team.',
    )
  }
  if (leaving.length === 0) return
  if (leaving.some((userId) => team.get(userId) === 'OWNER')) throw ownerMustStay()
  const revoked = await deleteMemberships(ctx, projectId, leaving)
  await deriveAccess(ctx, projectId, { userIds: leaving })
  await emit(ctx, 'project.members_removed', { userIds: leaving, revoked }, projectId)
}
