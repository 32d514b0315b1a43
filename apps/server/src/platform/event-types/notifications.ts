export interface NotificationEvents {
  'smtp.saved': { host: string; fields: string[] }
  'smtp.tested': { host: string; failure: string | null }
  'smtp.deleted': { host: string }

  'user.password_reset_requested': { userId: string }
}
