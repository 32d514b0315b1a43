export interface MonitoringEvents {
  'jobs.retried': { count: number; names: string[] }
  'jobs.discarded': { count: number; names: string[] }

  'backup.restored': { backupTime: string; backupVersion: string }
  'outbound.resumed': { backupTime: string }
}
