import { PASSWORD } from '../../support/drydock.ts'

const NO_SUCH_JOB = { body: { ids: ['00000000-0000-4000-8000-000000000000'] } }

export const monitoringRows = {
  getBackups: { rule: 'admins' },
  updateBackupSchedule: {
    rule: 'admins',
    input: () => ({ body: { enabled: false, hour: 3, keep: 5 } }),
  },
  requestBackup: { rule: 'admins' },
  downloadBackup: { rule: 'admins', input: () => ({ body: { currentPassword: PASSWORD } }) },
  getOutboundState: { rule: 'admins' },
  resumeOutbound: { rule: 'admins' },
  listFailedJobs: { rule: 'admins' },
  retryFailedJobs: { rule: 'admins', input: () => NO_SUCH_JOB },
  discardFailedJobs: { rule: 'admins', input: () => NO_SUCH_JOB },
}
