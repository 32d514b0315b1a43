import { ago, MINUTE } from '../../../platform/clock.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { forbidden } from '../../../platform/errors.ts'
import { directoryAccepts } from '../ldap/index.ts'
import { loadUser, requireCurrentPassword, sourceOf } from '../users/index.ts'

const RECENT = 10 * MINUTE

/**
 * For what a token or a cookie alone must not do. It takes the caller's password or, with single
 * sign-on, a recent sign-in. Call it outside a transaction.
 */
export async function confirmIdentity(ctx: Context<UserActor>, password: string | undefined) {
  const { id, sessionId } = ctx.actor
  if (sessionId === null) throw forbidden('This takes a person who is signed in, not a bot.')
  const user = await loadUser(ctx, id)
  if (sourceOf(user) !== 'OIDC') {
    const askDirectory = (guess: string) => directoryAccepts(ctx, user, guess)
    return requireCurrentPassword(ctx, user, password, user.directoryId ? askDirectory : undefined)
  }
  const where = { id: sessionId, created: { gt: ago(ctx.clock, RECENT) } }
  if ((await ctx.db.session.count({ where })) === 0)
    throw forbidden('This takes a sign-in of the last ten minutes. Sign out, and sign in again.')
}
