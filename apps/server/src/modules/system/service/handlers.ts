import { ROLE_NAMES, ROLES } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { PERMISSIONS_BY_ROLE } from '../../../access/policy.ts'
import { unavailable } from '../../../platform/errors.ts'
import { readSystemSettings } from '../../../platform/settings.ts'
import { readServerInfo } from './server-info.ts'
import { changeSystemSettings } from './system-settings.ts'

export const serviceHandlers = {
  ping: async () => ({ status: 'ok' }),

  async getHealth(ctx) {
    try {
      await ctx.sql.query`SELECT 1`
    } catch (err) {
      ctx.log.warn({ err }, 'The health check failed')
      throw unavailable('The database does not answer.')
    }
    return { status: 'ok' }
  },

  getServerInfo: readServerInfo,

  listUserRoles: async () =>
    ROLES.map((name) => ({
      name,
      displayName: ROLE_NAMES[name],
      permissions: PERMISSIONS_BY_ROLE[name],
      isSystem: true,
    })),

  getSystemSettings: readSystemSettings,

  updateSystemSettings: (ctx, { body }) => changeSystemSettings(ctx, body),
} satisfies SomeHandlers
