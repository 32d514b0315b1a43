import type { SomeHandlers } from '../../../access/handlers.ts'
import { clearSessionCookie, liveSessions, setSessionCookie } from '../../../access/sessions.ts'
import { notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { loadUser, presentUser } from '../users/index.ts'
import { endCurrentSession, signIn } from './sign-in.ts'

export const sessionHandlers = {
  signIn: {
    async outsideTransaction(ctx, { body, request, reply }) {
      const outcome = await signIn(ctx, body, request.headers['user-agent'])
      if ('challenge' in outcome) return outcome.challenge
      setSessionCookie(ctx, reply, outcome.token)
      return presentUser(outcome.user)
    },
  },

  getSession: async (ctx) => presentUser(await loadUser(ctx, ctx.actor.id)),

  async signOut(ctx, { reply }) {
    await endCurrentSession(ctx)
    clearSessionCookie(ctx, reply)
  },

  async listSignIns(ctx, { params }) {
    const { id: userId } = await loadUser(ctx, params.userID)
    const sessions = await ctx.db.session.findMany({
      where: { userId, ...liveSessions(ctx) },
      orderBy: [{ lastSeen: 'desc' }, { id: 'desc' }],
    })
    return sessions.map(({ id, created, lastSeen, address, userAgent }) => ({
      id,
      created: created.toISOString(),
      lastSeen: lastSeen.toISOString(),
      address,
      userAgent,
      isCurrent: id === ctx.actor.sessionId,
    }))
  },

  async endAllSignIns(ctx, { params }) {
    const { id: userId } = await loadUser(ctx, params.userID)
    await ctx.db.session.deleteMany({ where: { userId } })
    await emit(ctx, 'session.all_ended', { userId })
  },

  async endSignIn(ctx, { params: { userID: userId, sessionID: id } }) {
    const { count } = await ctx.db.session.deleteMany({ where: { id, userId } })
    if (count === 0) throw notFound('This sign-in does not exist, or has ended.')
    await emit(ctx, 'session.ended', { userId })
  },
} satisfies SomeHandlers
