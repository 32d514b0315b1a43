import { isDeepStrictEqual } from 'node:util'
import {
  API_BASE,
  DEFAULT_OIDC_SETTINGS,
  OIDC_RETURN_PATH,
  operations,
  REQUIRED,
  ROLES,
  type OidcConfig,
  type OidcConfigPatch,
  type OidcSettings,
} from '@drydock/contracts'
import { requireFeature } from '../../../access/license.ts'
import { changedFields } from '../../../platform/changed-fields.ts'
import type { Context } from '../../../platform/context.ts'
import { AppError, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { storedOidc } from '../../../platform/oidc-setting.ts'
import { checkOutboundUrl } from '../../../platform/outbound/index.ts'
import type { DiscardCredentials } from '../../../platform/secret-key-check.ts'
import { FROM_LDAP, FROM_OIDC, lockAccounts } from '../users/index.ts'
import { mapsRoles } from './claims.ts'
import { isGoogle } from './vendors.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

/** The settings with their secret in clear, which is empty once it has been discarded. */
export interface ProviderConfig extends OidcSettings {
  clientSecret: string
}

export async function readConfig(ctx: Context): Promise<ProviderConfig | undefined> {
  const stored = await storedOidc.read(ctx)
  if (!stored) return undefined
  const { settings, sealedSecret } = stored
  return { ...settings, clientSecret: sealedSecret ? ctx.secrets.open(sealedSecret) : '' }
}

export async function requireConfig(ctx: Context, { evenIfOff = false } = {}) {
  const config = await readConfig(ctx)
  if (config && (config.enabled || evenIfOff)) return config
  throw new AppError(400, 'not_configured', 'Single sign-on is not turned on.')
}

/** Whether what was read before the provider was asked still holds. The caller holds `lockAccounts`. */
export const isStillInForce = async (ctx: Context, config: ProviderConfig) =>
  isDeepStrictEqual(await readConfig(ctx), config)

export const redirectUriOf = ({ config }: Context) => config.publicUrl + OIDC_RETURN_PATH

export async function presentConfig(ctx: Context): Promise<OidcConfig> {
  const stored = await storedOidc.read(ctx)
  return {
    ...(stored?.settings ?? DEFAULT_OIDC_SETTINGS),
    hasSecret: Boolean(stored?.sealedSecret),
    redirectUri: redirectUriOf(ctx),
    backchannelLogoutUri: ctx.config.publicUrl + API_BASE + operations.receiveOidcLogout.path,
  }
}

function check(ctx: Context, settings: OidcSettings) {
  for (const field of ['issuer', 'clientId'] as const)
    if (!settings[field]) throw invalidField(field, REQUIRED)
  const url = checkOutboundUrl(ctx.config, settings.issuer, { field: 'issuer', httpsOnly: true })
  if (url.pathname.includes('/.well-known/'))
    throw invalidField('issuer', 'Give the issuer alone, without /.well-known/ and what follows.')
  if (settings.enabled && isGoogle(settings.issuer) && !mapsRoles(settings)) {
    throw invalidField(
      'groupsClaim',
      'Anyone can have a Google account. Use the claim hd, and give your domain a role.',
    )
  }
}

/** These decide who is let in, and as what. */
const ADMITTING: (keyof OidcSettings)[] = [
  'enabled',
  'issuer',
  'clientId',
  'groupsClaim',
  ...ROLES.map((role) => `${role}Values` as const),
]

const endProviderSignIns = ({ db }: Context) =>
  db.session.deleteMany({ where: { user: FROM_OIDC } })

const endPasswordSignIns = ({ db }: Context) =>
  db.session.deleteMany({
    where: { user: { OR: [FROM_LDAP, { directoryId: null, role: { not: 'admin' } }] } },
  })

export async function updateConfig(
  ctx: Context,
  { expected, clientSecret, ...patch }: OidcConfigPatch,
) {
  await lockAccounts(ctx)
  const stored = await storedOidc.read(ctx)
  // Saved settings can be changed on any plan: a downgrade must not lock out their users.
  if (!stored) await requireFeature(ctx, 'ldap')
  const before = stored?.settings ?? DEFAULT_OIDC_SETTINGS
  requireExpected(expected, before)
  const settings = { ...before, ...patch }
  check(ctx, settings)

  const keptSecret = settings.issuer === before.issuer ? stored?.sealedSecret : undefined
  const sealedSecret = clientSecret ? ctx.secrets.seal(clientSecret) : keptSecret
  if (sealedSecret === undefined)
    throw invalidField(
      'clientSecret',
      'Enter the client secret. A saved one is not sent to another issuer.',
    )
  await storedOidc.write(ctx, { settings, sealedSecret })

  const fields = changedFields(before, settings)
  if (fields.some((field) => ADMITTING.includes(field))) await endProviderSignIns(ctx)
  if (settings.enabled && settings.passwordsOff) await endPasswordSignIns(ctx)
  await emit(
    ctx,
    'single_sign_on.saved',
    {
      issuer: settings.issuer,
      fields: clientSecret ? [...fields, 'clientSecret'] : fields,
    },
    null,
    valueChanges('singleSignOn', before, settings),
  )
}

export async function deleteConfig(ctx: Context) {
  await lockAccounts(ctx)
  const stored = await storedOidc.read(ctx)
  if (!stored) return
  await storedOidc.clear(ctx)
  await endProviderSignIns(ctx)
  await emit(ctx, 'single_sign_on.deleted', { issuer: stored.settings.issuer })
}

export const discardOidcSecrets: DiscardCredentials = async (ctx) => {
  const stored = await storedOidc.read(ctx)
  if (!stored) return undefined
  await storedOidc.write(ctx, { ...stored, sealedSecret: null })
  // Their refresh tokens can no longer be read.
  await endProviderSignIns(ctx)
  return 'the client secret of single sign-on'
}
