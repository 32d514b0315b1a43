import {
  keepsSmtpPassword,
  SmtpSettings,
  type SmtpConfig,
  type SmtpConfigPatch,
} from '@drydock/contracts'
import { z } from 'zod'
import { checkCaCertificate } from '../../../platform/ca-certificate.ts'
import { changedFields } from '../../../platform/changed-fields.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { AppError, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { checkOutboundUrl } from '../../../platform/outbound/index.ts'
import type { DiscardCredentials } from '../../../platform/secret-key-check.ts'
import { storedSetting } from '../../../platform/settings.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

/** The settings with their password in clear. With OAuth 2, that is the client secret. */
export interface MailServer extends SmtpSettings {
  password: string
}

const NO_OAUTH = { tokenUrl: '', clientID: '', scope: '' }
const OPTIONAL_SETTINGS = { username: '', password: '', caCertificate: '', ...NO_OAUTH }

/** Settings that 0.1.0 stored lack those for OAuth 2. */
const StoredSettings = SmtpSettings.partial({ tokenUrl: true, clientID: true, scope: true })

export const storedSmtp = storedSetting(
  'smtp',
  z.object({ settings: StoredSettings, sealedPassword: z.string().nullable() }),
)

export const lockConfig = (ctx: Context) => takeLock(ctx, 'smtp settings')

export const hasSmtp = async (ctx: Context) => (await storedSmtp.read(ctx)) !== undefined

export async function readConfig(ctx: Context): Promise<MailServer | undefined> {
  const stored = await storedSmtp.read(ctx)
  if (!stored) return undefined
  const { settings, sealedPassword } = stored
  return {
    ...NO_OAUTH,
    ...settings,
    password: sealedPassword ? ctx.secrets.open(sealedPassword) : '',
  }
}

export async function requireConfig(ctx: Context): Promise<MailServer> {
  const config = await readConfig(ctx)
  if (!config) throw new AppError(400, 'not_configured', 'SMTP is not configured.')
  return config
}

export const presentConfig = ({ password, ...settings }: MailServer): SmtpConfig => ({
  ...settings,
  hasPassword: password !== '',
})

function checkOAuth({ config }: Context, settings: SmtpSettings) {
  const { tokenUrl, clientID, scope, username, connectionSecurity } = settings
  if (!tokenUrl) {
    if (clientID || scope) throw invalidField('tokenUrl', 'Value is required')
    return
  }
  checkOutboundUrl(config, tokenUrl, { field: 'tokenUrl', httpsOnly: true })
  if (!clientID) throw invalidField('clientID', 'Value is required')
  if (!username) throw invalidField('username', 'Give the address of the mailbox that sends.')
  if (connectionSecurity === 'NONE')
    throw invalidField('connectionSecurity', 'OAuth 2 needs an encrypted connection.')
}

/** Lays `patch` over the saved settings, and checks the whole. */
export function mergeConfig(
  ctx: Context,
  saved: MailServer | undefined,
  patch: SmtpConfigPatch,
): MailServer {
  const cleared = patch.tokenUrl === '' && NO_OAUTH
  const settings = SmtpSettings.parse({ ...OPTIONAL_SETTINGS, ...saved, ...cleared, ...patch })
  checkCaCertificate(settings)
  checkOAuth(ctx, settings)
  if (!settings.username) {
    if (patch.password) throw invalidField('username', 'A password needs a username.')
    return { ...settings, password: '' }
  }
  const password = patch.password || (saved && keepsSmtpPassword(saved, settings) && saved.password)
  if (!password) {
    throw invalidField(
      'password',
      settings.tokenUrl
        ? 'Enter the client secret. A saved one is not kept when the host, port, connection security, CA certificate or token address changes.'
        : 'Enter the password. A saved one is not kept when the host, port, connection security or CA certificate changes.',
    )
  }
  return { ...settings, password }
}

export async function saveConfig(ctx: Context, config: MailServer) {
  const { password, ...settings } = config
  const before = await readConfig(ctx)
  const fields = changedFields(before ?? OPTIONAL_SETTINGS, config)
  const sealedPassword = password ? ctx.secrets.seal(password) : null
  await storedSmtp.write(ctx, { settings, sealedPassword })
  const changes = valueChanges('smtp', before, settings)
  await emit(ctx, 'smtp.saved', { host: settings.host, fields }, null, changes)
}

export const discardSmtpPassword: DiscardCredentials = async (ctx) => {
  const stored = await storedSmtp.read(ctx)
  if (!stored?.sealedPassword) return undefined
  await storedSmtp.write(ctx, { ...stored, sealedPassword: null })
  return 'the SMTP password'
}
