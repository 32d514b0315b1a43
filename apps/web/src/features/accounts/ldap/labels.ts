import { t } from '../../../lib/i18n/i18n.ts'

export const USER_FIELDS = [
  'baseDN',
  'objectClass',
  'userFilter',
  'loginAttribute',
  'emailAttribute',
  'firstNameAttribute',
  'lastNameAttribute',
] as const

export const GROUP_FIELDS = [
  'blockedGroupDN',
  'adminGroupDN',
  'editorGroupDN',
  'auditorGroupDN',
  'readonlyGroupDN',
  'guestGroupDN',
] as const

export const fieldLabels = () => ({
  baseDN: t('Base DN'),
  objectClass: t('Object class'),
  userFilter: t('User filter'),
  loginAttribute: t('Login attribute'),
  emailAttribute: t('E-mail attribute'),
  firstNameAttribute: t('First name attribute'),
  lastNameAttribute: t('Last name attribute'),
  blockedGroupDN: t('Blocked group DN'),
  adminGroupDN: t('Admin group DN'),
  editorGroupDN: t('Editor group DN'),
  auditorGroupDN: t('Auditor group DN'),
  readonlyGroupDN: t('Read-only group DN'),
  guestGroupDN: t('Guest group DN'),
})

export const groupsExplained = () =>
  t(
    'The first group that holds a user decides. Once any role has a group, users in none are refused; otherwise everyone is read-only.',
  )
