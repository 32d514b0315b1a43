import { LdapSettings } from '@drydock/contracts'
import { z } from 'zod'
import type { Services } from './context.ts'
import { storedSetting } from './settings.ts'

/** The password is null once it was discarded with the secret key. */
export const storedLdap = storedSetting(
  'ldap',
  z.object({ settings: LdapSettings, sealedPassword: z.string().nullable() }),
)

export const hasDirectory = async (services: Services) =>
  (await storedLdap.read(services)) !== undefined
