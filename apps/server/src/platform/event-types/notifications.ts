export interface NotificationEvents {
  'smtp.saved': { host: string; fields: string[] }
  'smtp.tested': { host: string; failure: string | null }
  'smtp.deleted': { host: string }
  'mail.retried': { count: number }

  'user.password_reset_requested': { userId: string }
}
