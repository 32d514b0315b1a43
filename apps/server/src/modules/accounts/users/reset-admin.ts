import { systemContext, type Services } from '../../../platform/context.ts'
import { CommandError } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { randomToken } from '../../../platform/secrets.ts'
import { changeUser, LOCAL_ADMINS } from './change-user.ts'
import { lockAccounts, lockUser } from './load-user.ts'
import { loginKeyOf } from './login.ts'
import { hashPassword } from './passwords.ts'

/** Gives an active local admin a password to change, and clears their MFA. Returns the password. */
export async function resetAdmin(services: Services, login: string): Promise<string> {
  const ctx = systemContext(services)
  const password = randomToken(12)
  const passwordHash = await hashPassword(password)
  await ctx.transaction(async () => {
    await lockAccounts(ctx)
    const admins = await ctx.db.user.findMany({ where: { ...LOCAL_ADMINS, state: 'ACTIVE' } })
    const admin = admins.find(({ loginKey }) => loginKey === loginKeyOf(login))
    if (!admin) {
      const known = admins.map((each) => each.login).join(', ')
      throw new CommandError(`No active local admin has the login ${login}. Name one of: ${known}.`)
    }
    const user = await lockUser(ctx, admin.id)
    await changeUser(ctx, user, { passwordHash, passwordChangeRequired: true })
    if (!user.mfaSecret) return
    await ctx.db.user.update({ where: { id: user.id }, data: { mfaSecret: null } })
    await emit(ctx, 'user.mfa_removed', { userId: user.id })
  })
  return password
}
