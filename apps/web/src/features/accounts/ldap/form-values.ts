import {
  DEFAULT_LDAP_PORT,
  LdapConfigCreate,
  LdapConfigPatch,
  type LdapConfig,
} from '@drydock/contracts'
import { z } from 'zod'

/** Where the two common kinds of directory keep their users' details. */
export const PRESETS = {
  OpenLDAP: { objectClass: 'inetOrgPerson', userFilter: '(uid=*)', loginAttribute: 'uid' },
  'Active Directory': {
    objectClass: 'user',
    userFilter: '(objectCategory=person)',
    loginAttribute: 'sAMAccountName',
  },
}

const BLANK = {
  protocol: 'ldaps',
  host: '',
  port: String(DEFAULT_LDAP_PORT.ldaps),
  startTls: false,
  caCertificate: '',
  adminLogin: '',
  adminPassword: '',
  baseDN: '',
  ...PRESETS.OpenLDAP,
  emailAttribute: 'mail',
  firstNameAttribute: 'givenName',
  lastNameAttribute: 'sn',
  blockedGroupDN: '',
  adminGroupDN: '',
  editorGroupDN: '',
  auditorGroupDN: '',
  readonlyGroupDN: '',
  guestGroupDN: '',
}

export type LdapValues = typeof BLANK

export function valuesOf(config: LdapConfig | null): LdapValues {
  if (!config) return BLANK
  const { hasPassword: _, missingGroups: __, ...settings } = config
  return { ...BLANK, ...settings, port: String(settings.port) }
}

export const settingsOf = (values: LdapValues) => ({ ...values, port: Number(values.port || NaN) })

/** An empty password stands for the saved one. */
export const patchOf = (values: LdapValues) => ({
  ...settingsOf(values),
  adminPassword: values.adminPassword || undefined,
})

export const NewSettings = z.preprocess(settingsOf, LdapConfigCreate)
export const ChangedSettings = z.preprocess(patchOf, LdapConfigPatch)
