export interface AccountEvents {
  'session.started': { userId: string }
  'session.failed': { userId: string | null }
  'session.ended': { userId: string }

  'user.created': { userId: string; login: string; role: string }
  'user.password_changed': { userId: string }

  'credentials.discarded': { cleared: string[] }
}
