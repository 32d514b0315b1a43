import { LdapSettings } from '@drydock/contracts'
import { z } from 'zod'
import type { Services } from './context.ts'
import { storedSetting } from './settings.ts'

/** What release 0.1.0 stored has no group for auditors or guests. */
const StoredSettings = LdapSettings.extend({
  auditorGroupDN: LdapSettings.shape.auditorGroupDN.default(''),
  guestGroupDN: LdapSettings.shape.guestGroupDN.default(''),
})

/** The password is null once it was discarded with the secret key. */
export const storedLdap = storedSetting(
  'ldap',
  z.object({ settings: StoredSettings, sealedPassword: z.string().nullable() }),
)

export const hasDirectory = async (services: Services) =>
  (await storedLdap.read(services)) !== undefined
