import { OidcSettings, type OidcConfig } from '@drydock/contracts'
import { t } from '../../../lib/i18n/i18n.ts'
import { pick } from '../../../lib/forms/values.ts'

export const SETTINGS = OidcSettings.keyof().options

/** An empty secret stands for the saved one. */
export const valuesOf = (config: OidcConfig) => ({ ...pick(config, SETTINGS), clientSecret: '' })

export type OidcValues = ReturnType<typeof valuesOf>

const preset = (scopes: string, groupsClaim: string, loginClaim = 'preferred_username') => ({
  scopes: `openid profile email ${scopes}`.trim(),
  groupsClaim,
  loginClaim,
})

export const PRESETS = {
  'Entra ID': preset('offline_access', 'groups'),
  Okta: preset('groups offline_access', 'groups'),
  Google: preset('offline_access', 'hd', 'email'),
  // It gives a refresh token anyway. With offline_access, that would outlive a logout.
  Keycloak: preset('', 'groups'),
}

export const fieldLabels = () => ({
  issuer: t('Issuer'),
  clientId: t('Client ID'),
  name: t('Name on the sign-in button'),
  scopes: t('Scopes'),
  loginClaim: t('Claim for the login'),
  groupsClaim: t('Claim for roles and groups'),
  adminValues: t('Admin'),
  editorValues: t('Editor'),
  auditorValues: t('Auditor'),
  readonlyValues: t('Read-only'),
  guestValues: t('Guest'),
  enabled: t('Let people sign in through the provider'),
  passwordsOff: t('Turn off passwords for all but local admins'),
})
