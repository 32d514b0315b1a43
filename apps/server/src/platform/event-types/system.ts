import { admins, event } from './declare.ts'

export const systemEvents = {
  'jobs.retried': event<{ count: number; names: string[] }>(admins),
  'jobs.discarded': event<{ count: number; names: string[] }>(admins),

  'backup.restored': event<{ backupTime: string; backupVersion: string }>(admins),
  'outbound.resumed': event<{ backupTime: string }>(admins),

  'settings.changed': event<Record<string, string | number | boolean>>(admins),
  'license.installed': event<{ licenseType: string; clientName: string; endDate: string | null }>(
    admins,
  ),
  'license.deleted': event<{ licenseType: string; clientName: string }>(admins),
  'credentials.discarded': event<{ cleared: string[] }>(admins),
}
