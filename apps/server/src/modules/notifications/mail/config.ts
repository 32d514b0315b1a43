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
import type { DiscardCredentials } from '../../../platform/secret-key-check.ts'
import { storedSetting } from '../../../platform/settings.ts'

/** The settings with their password in clear. */
export interface MailServer extends SmtpSettings {
  password: string
}

export const storedSmtp = storedSetting(
  'smtp',
  z.object({ settings: SmtpSettings, sealedPassword: z.string().nullable() }),
)

const OPTIONAL_SETTINGS = { username: '', password: '', caCertificate: '' }

export const lockConfig = (ctx: Context) => takeLock(ctx, 'smtp settings')

export const hasSmtp = async (ctx: Context) => (await storedSmtp.read(ctx)) !== undefined

export async function readConfig(ctx: Context): Promise<MailServer | undefined> {
  const stored = await storedSmtp.read(ctx)
  if (!stored) return undefined
  const { settings, sealedPassword } = stored
  return { ...settings, password: sealedPassword ? ctx.secrets.open(sealedPassword) : '' }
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

/** Lays `patch` over the saved settings, and checks the whole. */
export function mergeConfig(saved: MailServer | undefined, patch: SmtpConfigPatch): MailServer {
  const settings = SmtpSettings.parse({ ...OPTIONAL_SETTINGS, ...saved, ...patch })
  checkCaCertificate(settings)
  if (!settings.username) {
    if (patch.password) throw invalidField('username', 'A password needs a username.')
    return { ...settings, password: '' }
  }
  const password = patch.password || (saved && keepsSmtpPassword(saved, settings) && saved.password)
  if (!password) {
    throw invalidField(
      'password',
      'Enter the password. A saved one is not kept when the host, port, connection security or CA certificate changes.',
    )
  }
  return { ...settings, password }
}

export async function saveConfig(ctx: Context, config: MailServer) {
  const { password, ...settings } = config
  const fields = changedFields((await readConfig(ctx)) ?? OPTIONAL_SETTINGS, config)
  const sealedPassword = password ? ctx.secrets.seal(password) : null
  await storedSmtp.write(ctx, { settings, sealedPassword })
  await emit(ctx, 'smtp.saved', { host: settings.host, fields })
}

export const discardSmtpPassword: DiscardCredentials = async (ctx) => {
  const stored = await storedSmtp.read(ctx)
  if (!stored?.sealedPassword) return undefined
  await storedSmtp.write(ctx, { ...stored, sealedPassword: null })
  return 'the SMTP password'
}
