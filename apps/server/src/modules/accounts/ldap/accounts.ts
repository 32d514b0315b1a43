// Keeps the accounts of LDAP users in line with their entries.
import type { User } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { followDirectory } from '../groups/index.ts'
import {
  blockForDirectory,
  createDirectoryUser,
  followProfile,
  liftDirectoryBlock,
  lockAccounts,
  lockUser,
  signOut,
} from '../users/index.ts'
import type { PersonWithRole } from './authenticate.ts'

/** It changes again when the old password stops working, which ends the sign-ins that may have used it. */
const stampOf = (ctx: Context, { passwordStamp, oldPasswordEnds }: PersonWithRole) =>
  oldPasswordEnds && oldPasswordEnds > ctx.clock.now() ? `${passwordStamp}+old` : passwordStamp

async function followPassword(ctx: Context, user: User, person: PersonWithRole) {
  const passwordStamp = stampOf(ctx, person)
  if (passwordStamp === user.directoryPasswordStamp) return
  await ctx.db.user.update({
    where: { id: user.id },
    // Whoever knew the old password may have been shown this secret.
    data: { directoryPasswordStamp: passwordStamp, mfaPendingSecret: null },
  })
  await signOut(ctx, user.id)
}

/** `person` is missing when the entry is gone. The caller holds `lockAccounts`. */
export async function applyEntry(ctx: Context, userId: string, person: PersonWithRole | undefined) {
  const user = await lockUser(ctx, userId)
  await ctx.db.user.update({ where: { id: userId }, data: { directoryChecked: ctx.clock.now() } })
  await followDirectory(ctx, userId, (dn) => (person ? person.followedGroups.get(dn) : false))
  if (!person?.role) return blockForDirectory(ctx, user)
  await followPassword(ctx, user, person)
  // No block: a few wrong guesses by anyone can lock an account for a while.
  if (person.isLocked) await signOut(ctx, userId)
  return followProfile(ctx, user, person.profile, person.role)
}

async function createAccount(ctx: Context, person: PersonWithRole) {
  const { directoryId, profile, role } = person
  if (!role) return undefined
  const user = await createDirectoryUser(ctx, {
    ...profile,
    role,
    directoryId,
    directoryPasswordStamp: stampOf(ctx, person),
  })
  await followDirectory(ctx, user.id, (dn) => person.followedGroups.get(dn))
  return user
}

/** The account of a person whose password the directory has accepted; none if they are kept out. */
export async function admitDirectoryUser(
  ctx: Context,
  person: PersonWithRole,
): Promise<User | undefined> {
  await lockAccounts(ctx)
  const known = await ctx.db.user.findUnique({ where: { directoryId: person.directoryId } })
  if (!known) return createAccount(ctx, person)
  const user = await applyEntry(ctx, known.id, person)
  return person.role ? liftDirectoryBlock(ctx, user) : user
}
