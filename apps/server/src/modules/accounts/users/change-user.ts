import { requireRoom } from '../../../access/license.ts'
import { endOtherSessions } from '../../../access/sessions.ts'
import type { User } from '../../../generated/client.ts'
import { changedFields } from '../../../platform/changed-fields.ts'
import type { Context } from '../../../platform/context.ts'
import { conflict } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { loginKeyOf, requireFreeLogin } from './login.ts'
import { forgetAttempts } from './throttle.ts'
import { valueChanges } from '../../../platform/audit/index.ts'
import { pick } from '../../../platform/collections.ts'

type Profile = Pick<User, 'login' | 'firstName' | 'lastName' | 'email' | 'language'>
type Standing = Pick<User, 'role' | 'state' | 'blockedByDirectory' | 'passwordChangeRequired'>

export type UserChange = Partial<Profile & Standing & { passwordHash: string }>

export const LOCAL_ADMINS = {
  role: 'admin',
  isBot: false,
  directoryId: null,
  deleted: null,
} as const

/** Somebody must be able to sign in and manage the instance, even when the directory is down. */
export async function requireAnotherAdmin({ db }: Context, leaving: User) {
  const admins = await db.user.findMany({ where: { ...LOCAL_ADMINS, state: 'ACTIVE' }, take: 2 })
  if (admins.length === 1 && admins[0]?.id === leaving.id)
    throw conflict('This is the last active local admin. Make someone else an admin first.')
}

async function check(ctx: Context, user: User, { login, role, state }: UserChange) {
  if (login !== undefined) await requireFreeLogin(ctx, login, user.id)
  if (state === 'BLOCKED' || (role && role !== 'admin')) await requireAnotherAdmin(ctx, user)
  if (!state || state === user.state) return
  if (state === 'PENDING') throw conflict('A user cannot become pending again.')
  if (state === 'ACTIVE') await requireRoom(ctx, 'seats')
  else if (user.state === 'PENDING') throw conflict('A pending user is approved or declined.')
}

async function record(ctx: Context, user: User, change: UserChange) {
  const userId = user.id
  const { role, state, passwordHash, blockedByDirectory: _, ...profile } = change
  const fields = changedFields(user, profile)
  const changes = valueChanges('user', user, { ...user, ...pick(profile, fields) })
  if (fields.length > 0) await emit(ctx, 'user.changed', { userId, fields }, null, changes)
  if (passwordHash) await emit(ctx, 'user.password_changed', { userId })
  if (role && role !== user.role)
    await emit(ctx, 'user.role_changed', { userId, from: user.role, to: role })
  if (!state || state === user.state) return
  if (state === 'BLOCKED') await emit(ctx, 'user.blocked', { userId })
  else await emit(ctx, user.state === 'PENDING' ? 'user.approved' : 'user.unblocked', { userId })
}

/** The one way to change a person. The caller holds `lockAccounts` and `lockUser`. */
export async function changeUser(ctx: Context, user: User, change: UserChange): Promise<User> {
  await check(ctx, user, change)
  const changed = await ctx.db.user.update({
    where: { id: user.id },
    data: {
      ...change,
      ...(change.login !== undefined && { loginKey: loginKeyOf(change.login) }),
      // Whoever knew the old password may have been shown this secret.
      ...(change.passwordHash && { mfaPendingSecret: null }),
    },
  })
  if (change.state === 'BLOCKED') await ctx.db.session.deleteMany({ where: { userId: user.id } })
  if (change.passwordHash) {
    await endOtherSessions(ctx, user.id)
    await forgetAttempts(ctx, changed.login)
  }
  await record(ctx, user, change)
  return changed
}
