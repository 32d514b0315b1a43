// Groups that take their members from an LDAP group, from a claim of the sign-on provider, or both.
import type { UserGroup } from '../../../generated/client.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { storedLdap } from '../../../platform/ldap-setting.ts'
import { storedOidc } from '../../../platform/oidc-setting.ts'
import { FROM_LDAP } from '../users/index.ts'
import { lockGroup, memberIdsOf, writeMembers } from './change-groups.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

type Followed = Pick<UserGroup, 'directoryDN' | 'claimValue'>

export async function readFollowedDns({ db }: Context) {
  const groups = await db.userGroup.findMany({ where: { directoryDN: { not: '' } } })
  return distinct(groups.map(({ directoryDN }) => directoryDN))
}

async function follow(
  ctx: Context,
  userId: string,
  column: keyof Followed,
  isIn: (followed: string) => boolean | undefined,
) {
  const groups = await ctx.db.userGroup.findMany({
    where: { [column]: { not: '' } },
    include: { members: { where: { userId } } },
  })
  for (const following of groups) {
    const [was, is] = [following.members.length > 0, isIn(following[column])]
    if (is === undefined || is === was) continue
    const group = await lockGroup(ctx, following.id)
    const others = (await memberIdsOf(ctx, group)).filter((other) => other !== userId)
    await writeMembers(ctx, group, is ? [...others, userId] : others)
  }
}

/** `isIn` is undefined for a DN that the directory was not asked about. The caller holds `lockAccounts`. */
export const followDirectory = (
  ctx: Context,
  userId: string,
  isIn: (dn: string) => boolean | undefined,
) => follow(ctx, userId, 'directoryDN', isIn)

/** The caller holds `lockAccounts`. */
export async function followClaim(ctx: Context, userId: string, claimValues: string[]) {
  await ctx.db.user.update({ where: { id: userId }, data: { claimValues } })
  await follow(ctx, userId, 'claimValue', (value) => claimValues.includes(value))
}

/** A claim fills the group at once. LDAP users stay until a job has asked the directory about them. */
export async function setFollowed(ctx: Context, group: UserGroup, followed: Followed) {
  const { directoryDN: dn, claimValue: value } = followed
  const { id, name } = group
  if (dn === group.directoryDN && value === group.claimValue) return group
  if (dn !== group.directoryDN) {
    if (dn && !(await storedLdap.read(ctx))) throw invalidField('directoryDN', 'Set up LDAP first.')
    const changes = valueChanges('userGroup', group, { ...group, directoryDN: dn })
    await emit(ctx, 'user_group.directory_set', { name, dn }, null, changes)
  }
  if (value !== group.claimValue) {
    if (value && !(await storedOidc.read(ctx)))
      throw invalidField('claimValue', 'Set up single sign-on first.')
    const changes = valueChanges('userGroup', group, { ...group, claimValue: value })
    await emit(ctx, 'user_group.claim_set', { name, value }, null, changes)
  }
  if (dn || value) {
    const staying = dn ? [{ ...FROM_LDAP, groups: { some: { groupId: id } } }] : []
    const claiming = value ? [{ claimValues: { has: value } }] : []
    const members = await ctx.db.user.findMany({ where: { OR: [...staying, ...claiming] } })
    await writeMembers(
      ctx,
      group,
      members.map((user) => user.id),
    )
  }
  return ctx.db.userGroup.update({ where: { id }, data: { ...followed, updated: ctx.clock.now() } })
}
