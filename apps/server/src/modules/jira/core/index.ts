import { commentHandlers } from './comments/handlers.ts'
import { exportHandlers } from './export/handlers.ts'
import { integrationHandlers } from './setup/integration-handlers.ts'
import { serverHandlers } from './setup/server-handlers.ts'
import { syncHandlers } from './sync/handlers.ts'

export { findUnsentIssues, sendToJira } from './export/send-to-jira.ts'
export { followIssuesInJira } from './follow/follow-issues.ts'
export { followNewTasks } from './follow/followed.ts'
export { moveMergedRecords } from './follow-merge.ts'
export { issueExportRecords } from './present.ts'
export { addSampleTask } from './sample-task.ts'
export { discardJiraCredentials } from './setup/credentials.ts'
export { catchUpWithJira } from './sync/catch-up.ts'

export const jiraHandlers = {
  ...serverHandlers,
  ...integrationHandlers,
  ...exportHandlers,
  ...syncHandlers,
  ...commentHandlers,
}
