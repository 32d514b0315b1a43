import type { SomeHandlers } from '../../access/handlers.ts'
import {
  actorOf,
  clearSessionCookie,
  setSessionCookie,
  startSession,
} from '../../access/sessions.ts'
import type { Context } from '../../platform/context.ts'
import { unauthenticated } from '../../platform/errors.ts'
import { emit } from '../../platform/events.ts'
import { loginKeyOf, passwordMatches, presentUser } from '../users/index.ts'

async function endCurrentSession(ctx: Context) {
  const { actor } = ctx
  if (actor.kind !== 'user' || !actor.sessionId) return
  await ctx.db.session.deleteMany({ where: { id: actor.sessionId } })
  await emit(ctx, 'session.ended', { userId: actor.id })
}

export const sessionHandlers = {
  signIn: {
    async outsideTransaction(ctx, { body, request, reply }) {
      const user = await ctx.db.user.findUnique({ where: { loginKey: loginKeyOf(body.userLogin) } })
      const matches = await passwordMatches(user?.passwordHash, body.userPassword)
      if (!user || !matches || user.state !== 'ACTIVE') {
        await ctx.transaction(() => emit(ctx, 'session.failed', { userId: user?.id ?? null }))
        throw unauthenticated('The login or password is wrong.')
      }
      const token = await ctx.transaction(async () => {
        await endCurrentSession(ctx)
        await emit({ ...ctx, actor: actorOf(user) }, 'session.started', { userId: user.id })
        return startSession(ctx, user.id, request.headers['user-agent'])
      })
      setSessionCookie(ctx, reply, token)
      return presentUser(user)
    },
  },

  getSession: async (ctx) =>
    presentUser(await ctx.db.user.findUniqueOrThrow({ where: { id: ctx.actor.id } })),

  async signOut(ctx, { reply }) {
    await endCurrentSession(ctx)
    clearSessionCookie(ctx, reply)
  },
} satisfies SomeHandlers
