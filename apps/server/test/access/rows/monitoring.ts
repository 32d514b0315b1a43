const NO_SUCH_JOB = { body: { ids: ['00000000-0000-4000-8000-000000000000'] } }

export const monitoringRows = {
  getOutboundState: { rule: 'admins' },
  resumeOutbound: { rule: 'admins' },
  listFailedJobs: { rule: 'admins' },
  retryFailedJobs: { rule: 'admins', input: () => NO_SUCH_JOB },
  discardFailedJobs: { rule: 'admins', input: () => NO_SUCH_JOB },
}
