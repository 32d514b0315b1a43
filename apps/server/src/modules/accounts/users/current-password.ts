import { PASSWORD_REQUIRED } from '@drydock/contracts'
import type { User } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { lockUser } from './load-user.ts'
import { passwordMatches } from './passwords.ts'
import { throttled } from './throttle.ts'

const wrongPassword = () => invalidField('currentPassword', 'The current password is wrong.')

/** Throttled like a sign-in, so that a stolen cookie is no way to guess the password. */
export async function requireCurrentPassword(
  ctx: Context,
  user: User,
  password: string | undefined,
  matches = (guess: string) => passwordMatches(user.passwordHash, guess),
) {
  if (!password) throw invalidField('currentPassword', PASSWORD_REQUIRED)
  await throttled(ctx, user.login, async () => {
    if (await matches(password)) return
    await ctx.transaction(() => emit(ctx, 'user.password_refused', { userId: user.id }))
    throw wrongPassword()
  })
}

/** Locks a user whose password was checked outside the transaction, unless it has changed since. */
export async function lockVerifiedUser(ctx: Context, verified: User): Promise<User> {
  const user = await lockUser(ctx, verified.id)
  if (user.passwordHash !== verified.passwordHash) throw wrongPassword()
  return user
}
