import { admins, event } from './declare.ts'

export const monitoringEvents = {
  'jobs.retried': event<{ count: number; names: string[] }>(admins),
  'jobs.discarded': event<{ count: number; names: string[] }>(admins),

  'backup.restored': event<{ backupTime: string; backupVersion: string }>(admins),
  'outbound.resumed': event<{ backupTime: string }>(admins),
}
