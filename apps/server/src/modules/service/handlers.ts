import { ROLE_NAMES, ROLES } from '@drydock/contracts'
import type { SomeHandlers } from '../../access/handlers.ts'
import { PERMISSIONS_BY_ROLE } from '../../access/policy.ts'
import { unavailable } from '../../platform/errors.ts'
import { hasDirectory } from '../../platform/ldap-setting.ts'
import { readSystemSettings } from '../../platform/settings.ts'
import { BUILD, VERSION } from '../../platform/version.ts'
import { isRegistrationOpen } from '../users/index.ts'
import { listLanguages } from './languages.ts'
import { changeSystemSettings } from './system-settings.ts'

const onOff = (isOn: boolean) => (isOn ? 'ON' : 'OFF')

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

  async getServerInfo(ctx) {
    const { organisationName, confirmation } = await readSystemSettings(ctx)
    const registration = await isRegistrationOpen(ctx)
    return {
      productVersion: VERSION,
      build: BUILD,
      organisationName,
      languages: await listLanguages(ctx.config.dataDir),
      authenticationMethod: (await hasDirectory(ctx)) ? 'LDAP' : 'LOCAL',
      capabilities: {
        users: { registration: onOff(registration), confirmation: onOff(confirmation) },
      },
    }
  },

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
