import { z } from 'zod'
import { expectedFields, Phrase, requiredText, text } from '../../common.ts'
import { ROLES, User } from './users.ts'

/** The page to which the provider sends the browser back. */
export const OIDC_RETURN_PATH = '/auth/oidc'

export const ClaimValue = text(512).trim()

const RoleValues = z.array(requiredText(512)).max(200)

export const OidcSettings = z.object({
  enabled: z.boolean().describe('People may sign in. While it is off, admins can still test'),
  passwordsOff: z.boolean().describe('While enabled, only local admins may use a password'),
  name: text(64).trim().describe("The provider's name on the sign-in button"),
  issuer: requiredText(512),
  clientId: requiredText(512),
  scopes: requiredText(512).refine(
    (scopes) => scopes.split(/\s+/).includes('openid'),
    'The scopes are separated by spaces, and must include openid.',
  ),
  loginClaim: requiredText(256),
  groupsClaim: requiredText(256).describe('Its values give roles and user groups'),
  adminValues: RoleValues,
  editorValues: RoleValues,
  auditorValues: RoleValues,
  readonlyValues: RoleValues,
  guestValues: RoleValues,
})
export type OidcSettings = z.output<typeof OidcSettings>

export const DEFAULT_OIDC_SETTINGS: OidcSettings = {
  enabled: false,
  passwordsOff: false,
  name: '',
  issuer: '',
  clientId: '',
  scopes: 'openid profile email',
  loginClaim: 'preferred_username',
  groupsClaim: 'groups',
  adminValues: [],
  editorValues: [],
  auditorValues: [],
  readonlyValues: [],
  guestValues: [],
}

export const OidcConfigPatch = z
  .strictObject({
    ...OidcSettings.shape,
    clientSecret: text(1_024).trim().describe('Left out or empty, the saved one stays'),
  })
  .partial()
  .extend({ expected: expectedFields(OidcSettings.keyof().options) })
export type OidcConfigPatch = z.output<typeof OidcConfigPatch>

export const OidcConfig = OidcSettings.extend({
  issuer: z.string().describe('Empty until single sign-on is set up'),
  clientId: z.string(),
  hasSecret: z.boolean(),
  redirectUri: z.string(),
  backchannelLogoutUri: z.string(),
}).meta({ id: 'OidcConfig' })
export type OidcConfig = z.output<typeof OidcConfig>

export const OidcStart = z.strictObject({
  next: text(2_000).optional().describe('Given back once the sign-in is finished'),
})

export const OidcRedirect = z.object({ url: z.string().describe('Where the browser must go') })

export const OidcReturn = z.strictObject({
  query: requiredText(16_000).describe('The query with which the provider sent the browser back'),
})

export const OidcTestResult = z.object({
  problem: z.string().nullable().describe('Why this person could not sign in'),
  problemPhrase: Phrase.nullable(),
  received: z
    .object({
      claims: z.record(z.string(), z.unknown()),
      hasRefreshToken: z.boolean(),
      userLogin: z.string().nullable(),
      role: z.enum(ROLES).nullable(),
      userGroups: z.array(z.string()),
    })
    .nullable(),
})
export type OidcTestResult = z.output<typeof OidcTestResult>

export const OidcOutcome = z.union([
  z.object({ user: User, next: z.string() }),
  z.object({ test: OidcTestResult }),
])

export const OidcLogout = z.object({ logout_token: requiredText(16_000) })
