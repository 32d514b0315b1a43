import type { AuditFilter } from '@drydock/contracts'
import { admins, event } from './declare.ts'

export const systemEvents = {
  'jobs.retried': event<{ count: number; names: string[] }>(admins),
  'jobs.discarded': event<{ count: number; names: string[] }>(admins),

  'backup.downloaded': event<{ name: string; size: number }>(admins),
  'backup.requested': event<{ folder: string }>(admins),
  'backup.written': event<{ name: string; size: number }>(admins),
  'backup.failed': event<{ reason: string }>(admins),
  'backup.schedule_changed': event<{ enabled: boolean; hour: number; keep: number }>(admins),
  'backup.restored': event<{ backupTime: string; backupVersion: string }>(admins),
  'outbound.resumed': event<{ backupTime: string }>(admins),

  'settings.changed': event<Record<string, string | number | boolean>>(admins),
  'license.installed': event<{ licenseType: string; clientName: string; endDate: string | null }>(
    admins,
  ),
  'license.deleted': event<{ licenseType: string; clientName: string }>(admins),
  'audit.exported': event<{ format: string; filter: AuditFilter }>(admins),
  'credentials.discarded': event<{ cleared: string[] }>(admins),
}
