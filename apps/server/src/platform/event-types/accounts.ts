export type SignInFailure = 'password' | 'code' | 'pending' | 'blocked' | 'directory' | 'license'

export interface AccountEvents {
  'session.started': { userId: string }
  /** An unknown login is not kept, since people type passwords there by mistake. */
  'session.failed': { userId: string | null; reason: SignInFailure }
  'session.ended': { userId: string }
  'session.all_ended': { userId: string }

  'user.created': { userId: string; login: string; role: string; state: string; isBot: boolean }
  'user.changed': { userId: string; fields: string[] }
  'user.role_changed': { userId: string; from: string; to: string }
  'user.approved': { userId: string }
  'user.blocked': { userId: string }
  'user.unblocked': { userId: string }
  'user.declined': { userId: string; login: string }
  'user.deleted': { userId: string; login: string }
  'user.password_changed': { userId: string }
  'user.password_refused': { userId: string }
  'user.mfa_enabled': { userId: string }
  'user.mfa_removed': { userId: string }
  'user.token_refreshed': { userId: string }

  'user_group.created': { name: string }
  'user_group.changed': { name: string; fields: string[] }
  'user_group.deleted': { name: string }
  'user_group.members_added': { name: string; userIds: string[] }
  'user_group.members_removed': { name: string; userIds: string[] }

  'settings.changed': Record<string, string | number | boolean>

  'ldap.saved': { host: string; fields: string[] }
  'ldap.tested': { host: string; failedStep: string | null }
  'ldap.group_missing': { dn: string; stopsSignIn: boolean }
  'ldap.deleted': { host: string }

  'license.installed': { licenseType: string; clientName: string; endDate: string | null }
  'license.deleted': { licenseType: string; clientName: string }

  'credentials.discarded': { cleared: string[] }
}
