import {
  keepsLdapPassword,
  LdapSettings,
  namedProblem,
  phrase,
  REQUIRED,
  type LdapConfig,
  type LdapConfigPatch,
} from '@drydock/contracts'
import { checkCaCertificate } from '../../../platform/ca-certificate.ts'
import { changedFields } from '../../../platform/changed-fields.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { AppError, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { storedLdap } from '../../../platform/ldap-setting.ts'
import type { DiscardCredentials } from '../../../platform/secret-key-check.ts'
import { readMissingGroups } from './missing-groups.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

/** The settings with their password in clear, which is empty once it has been discarded. */
export interface DirectoryConfig extends LdapSettings {
  adminPassword: string
}

const OPTIONAL_SETTINGS = {
  startTls: false,
  caCertificate: '',
  adminGroupDN: '',
  editorGroupDN: '',
  auditorGroupDN: '',
  readonlyGroupDN: '',
  guestGroupDN: '',
  blockedGroupDN: '',
}

export const lockConfig = (ctx: Context) => takeLock(ctx, 'ldap settings')

export async function readConfig(ctx: Context): Promise<DirectoryConfig | undefined> {
  const stored = await storedLdap.read(ctx)
  if (!stored) return undefined
  const { settings, sealedPassword } = stored
  return { ...settings, adminPassword: sealedPassword ? ctx.secrets.open(sealedPassword) : '' }
}

export async function requireConfig(ctx: Context): Promise<DirectoryConfig> {
  const config = await readConfig(ctx)
  if (!config) throw new AppError(400, 'not_configured', 'LDAP is not configured.')
  return config
}

export const presentConfig = async (
  ctx: Context,
  { adminPassword, ...settings }: DirectoryConfig,
): Promise<LdapConfig> => ({
  ...settings,
  hasPassword: adminPassword !== '',
  missingGroups: await readMissingGroups(ctx, settings),
})

/** Lays `patch` over the saved settings, and checks the whole. */
export function mergeConfig(
  saved: DirectoryConfig | undefined,
  patch: LdapConfigPatch,
): DirectoryConfig {
  const parsed = LdapSettings.safeParse({ ...OPTIONAL_SETTINGS, ...saved, ...patch })
  if (!parsed.success) {
    const field = String(parsed.error.issues[0]?.path[0])
    throw new AppError(400, 'invalid', namedProblem(field, phrase(REQUIRED)), {
      fields: { [field]: REQUIRED },
    })
  }
  const settings = parsed.data
  if (settings.protocol === 'ldaps' && settings.startTls)
    throw invalidField('startTls', 'StartTLS is for the ldap protocol: ldaps is already encrypted.')
  checkCaCertificate(settings)

  const savedPassword = saved && keepsLdapPassword(saved, settings) ? saved.adminPassword : ''
  const adminPassword = patch.adminPassword ?? savedPassword
  if (!adminPassword) {
    throw invalidField(
      'adminPassword',
      'Enter the administrator password. A saved one is not sent to another host or port, or with another kind of TLS or CA certificate.',
    )
  }
  return { ...settings, adminPassword }
}

export async function saveConfig(ctx: Context, config: DirectoryConfig): Promise<LdapConfig> {
  const { adminPassword, ...settings } = config
  const before = await readConfig(ctx)
  const fields = changedFields(before ?? OPTIONAL_SETTINGS, config)
  await storedLdap.write(ctx, { settings, sealedPassword: ctx.secrets.seal(adminPassword) })
  const changes = valueChanges('ldap', before, settings)
  await emit(ctx, 'ldap.saved', { host: settings.host, fields }, null, changes)
  return presentConfig(ctx, config)
}

export const discardLdapPassword: DiscardCredentials = async (ctx) => {
  const stored = await storedLdap.read(ctx)
  if (!stored) return undefined
  await storedLdap.write(ctx, { ...stored, sealedPassword: null })
  return 'the LDAP administrator password'
}
