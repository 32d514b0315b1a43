import type { SomeHandlers } from '../../access/handlers.ts'
import { unavailable } from '../../platform/errors.ts'
import { BUILD, VERSION } from '../../platform/version.ts'

export const serviceHandlers = {
  ping: async () => ({ status: 'ok' }),

  async getHealth(ctx) {
    try {
      await ctx.db.$queryRaw`SELECT 1`
    } catch (err) {
      ctx.log.warn({ err }, 'The health check failed')
      throw unavailable('The database does not answer.')
    }
    return { status: 'ok' }
  },

  getServerInfo: async () => ({
    productVersion: VERSION,
    build: BUILD,
    languages: [{ name: 'en', displayName: 'English', default: true }],
    authenticationMethod: 'LOCAL',
  }),
} satisfies SomeHandlers
