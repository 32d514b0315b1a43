import type { SomeHandlers } from '../../access/handlers.ts'
import { endOtherSessions } from '../../access/sessions.ts'
import { invalidField, notFound } from '../../platform/errors.ts'
import { emit } from '../../platform/events.ts'
import { hashPassword, passwordMatches } from './passwords.ts'
import { presentUser } from './present.ts'
import { listUsers } from './read-users.ts'

export const userHandlers = {
  listUsers: (ctx, { query }) => listUsers(ctx, query),

  updateUser: {
    async outsideTransaction(ctx, { params, body }) {
      const user = await ctx.db.user.findUnique({
        where: { id: params.userID, deleted: null, isBot: false },
      })
      if (!user) throw notFound('This user does not exist.')
      const isSelf = user.id === ctx.actor.id
      if (isSelf && !(await passwordMatches(user.passwordHash, body.currentPassword ?? ''))) {
        throw invalidField('currentPassword', 'The current password is wrong.')
      }
      if (isSelf && body.userPassword === body.currentPassword) {
        throw invalidField('userPassword', 'The new password must differ from the current one.')
      }
      const passwordHash = await hashPassword(body.userPassword)

      return ctx.transaction(async () => {
        const changed = await ctx.db.user.update({
          where: { id: user.id },
          data: { passwordHash, passwordChangeRequired: !isSelf },
        })
        await endOtherSessions(ctx, user.id)
        await emit(ctx, 'user.password_changed', { userId: user.id })
        return presentUser(changed)
      })
    },
  },
} satisfies SomeHandlers
