export interface AccountEvents {
  'session.started': { userId: string }
  'session.failed': { userId: string | null }
  'session.ended': { userId: string }

  'user.created': { userId: string; login: string; role: string }
  'user.password_changed': { userId: string }

  'license.installed': { licenseType: string; clientName: string; endDate: string | null }
  'license.deleted': { licenseType: string; clientName: string }

  'credentials.discarded': { cleared: string[] }
}
