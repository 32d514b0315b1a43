import type { SomeHandlers } from '../../../access/handlers.ts'
import { emit } from '../../../platform/events.ts'
import { requireOutbound } from '../../../platform/outbound/index.ts'
import { hasSmtp, queueMail, requireSmtp } from '../../notifications/mail/index.ts'
import { changeUser, findByLogin, hashPassword, lockAccounts, lockUserRow } from '../users/index.ts'
import { canReset, userOfToken } from './links.ts'
import { countRequest } from './throttle.ts'

export const passwordResetHandlers = {
  getPasswordReset: async (ctx) => ({ isAvailable: await hasSmtp(ctx) }),

  async requestPasswordReset(ctx, { body: { userLogin } }) {
    await requireSmtp(ctx)
    await requireOutbound(ctx)
    await countRequest(ctx, userLogin)
    const user = await findByLogin(ctx, userLogin)
    if (!user || !canReset(user)) return
    await queueMail(ctx, 'passwordReset', user.id)
    await emit(ctx, 'user.password_reset_requested', { userId: user.id })
  },

  confirmPasswordReset: {
    async outsideTransaction(ctx, { body: { token, userPassword } }) {
      const { id: userId } = await userOfToken(ctx, token)
      const passwordHash = await hashPassword(userPassword)
      await ctx.transaction(async () => {
        await lockAccounts(ctx)
        await lockUserRow(ctx, userId)
        // Again under the lock, since another request may have used it meanwhile.
        const user = await userOfToken(ctx, token)
        await ctx.db.passwordReset.deleteMany({ where: { userId } })
        await changeUser(ctx, user, { passwordHash, passwordChangeRequired: false })
      })
    },
  },
} satisfies SomeHandlers
