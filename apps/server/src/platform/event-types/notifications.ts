import { admins, event } from './declare.ts'

export const notificationEvents = {
  'smtp.saved': event<{ host: string; fields: string[] }>(admins),
  'smtp.tested': event<{ host: string; failure: string | null }>(admins),
  'smtp.deleted': event<{ host: string }>(admins),
  'mail.retried': event<{ count: number }>(admins),
}
