import { z } from 'zod'
import { anyCase, expectedFields, Phrase, REQUIRED, requiredText, text } from '../../common.ts'
import { isDn, isLdapFilter } from '../ldap-syntax.ts'
import { ROLES } from './users.ts'

export const LDAP_PROTOCOLS = ['ldap', 'ldaps'] as const
export const LDAP_PORTS = [389, 636, 1760, 3268, 3269, 3407]
export const DEFAULT_LDAP_PORT = { ldap: 389, ldaps: 636 }

const INVALID_DN = 'Invalid DN format'

export const GroupDn = text(1_024)
  .trim()
  .refine((dn) => dn === '' || isDn(dn), INVALID_DN)

const SchemaName = requiredText(128).regex(
  /^[a-z][a-z\d-]*$/i,
  'Value must be a name of letters, digits and hyphens',
)

const Host = requiredText(253).refine(
  (host) => /^[\w.-]+$/.test(host) || z.regexes.ipv6.test(host),
  'Value must be a host name or an IP address, with no protocol or port',
)

const Secret = z.string(REQUIRED).min(1, REQUIRED).max(1_024)

export const LdapConfigCreate = z.strictObject({
  protocol: anyCase(LDAP_PROTOCOLS),
  host: Host,
  port: z
    .int(REQUIRED)
    .min(1, 'The minimum value allowed is 1')
    .max(65_535, 'The maximum value allowed is 65535'),
  startTls: z.boolean().optional().describe('Upgrade an ldap connection to TLS'),
  caCertificate: text(65_536).trim().optional().describe('PEM; replaces the public authorities'),
  adminLogin: requiredText(1_024).describe('The account that searches: a DN, or user@domain'),
  adminPassword: Secret,
  baseDN: requiredText(1_024).refine(isDn, INVALID_DN),
  objectClass: SchemaName,
  userFilter: requiredText(2_048).refine(isLdapFilter, 'Invalid LDAP filter format'),
  loginAttribute: SchemaName,
  firstNameAttribute: SchemaName,
  lastNameAttribute: SchemaName,
  emailAttribute: SchemaName,
  adminGroupDN: GroupDn.optional(),
  editorGroupDN: GroupDn.optional(),
  auditorGroupDN: GroupDn.optional(),
  readonlyGroupDN: GroupDn.optional(),
  guestGroupDN: GroupDn.optional(),
  blockedGroupDN: GroupDn.optional(),
})

export const LdapConfigPatch = LdapConfigCreate.partial()
export type LdapConfigPatch = z.output<typeof LdapConfigPatch>

/** Every setting but the password. */
export const LdapSettings = z.object({
  ...LdapConfigCreate.omit({ adminPassword: true }).required().shape,
  protocol: z.enum(LDAP_PROTOCOLS),
})
export type LdapSettings = z.output<typeof LdapSettings>

export const LdapConfigChange = LdapConfigPatch.extend({
  expected: expectedFields(LdapSettings.keyof().options),
})

export const LdapConfig = LdapSettings.extend({
  hasPassword: z.boolean().describe('False once credentials were discarded with the secret key'),
  missingGroups: z
    .array(z.string())
    .describe('The group DNs that the directory did not show when it was last asked'),
}).meta({ id: 'LdapConfig' })
export type LdapConfig = z.output<typeof LdapConfig>

export const LdapTest = LdapConfigPatch.extend({
  username: requiredText(256).optional().describe('Show only this user'),
  password: Secret.optional().describe('With username: also try their sign-in'),
}).describe('Settings that are left out come from the saved ones')
export type LdapTest = z.output<typeof LdapTest>

export const LDAP_STEPS = ['connect', 'tls', 'bind', 'search', 'groups', 'signIn'] as const
export type LdapStep = (typeof LDAP_STEPS)[number]

export const LdapTestResult = z.object({
  ok: z.boolean(),
  failedStep: z.enum(LDAP_STEPS).nullable(),
  detail: z.string().nullable().describe('Why that step failed'),
  detailPhrase: Phrase.nullable(),
  total: z.int().describe('How many users were found; the first 50 are listed'),
  users: z.array(
    z.object({
      dn: z.string(),
      userLogin: z.string(),
      firstName: z.string(),
      lastName: z.string(),
      userEmail: z.string().nullable(),
      role: z.enum(ROLES).nullable(),
      refusal: z.enum(['blocked', 'noGroup', 'localAccount']).nullable(),
    }),
  ),
})
export type LdapTestResult = z.output<typeof LdapTestResult>
