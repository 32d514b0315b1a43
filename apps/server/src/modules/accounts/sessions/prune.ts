import { liveSessions } from '../../../access/sessions.ts'
import { scheduled } from '../../../platform/jobs.ts'

export const pruneSessions = scheduled('prune-sessions', '17 * * * *', async (ctx) => {
  await ctx.db.session.deleteMany({ where: { NOT: liveSessions(ctx) } })
})
