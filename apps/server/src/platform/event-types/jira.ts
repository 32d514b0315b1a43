import { admins, event, readersOfIssue, staff } from './declare.ts'

type ServerDetails = { name: string; hostname: string }
type IntegrationDetails = { name: string }
type TaskDetails = { issueId: string; taskKey: string }

export const jiraEvents = {
  'jira.server_added': event<ServerDetails>(admins),
  'jira.server_changed': event<ServerDetails & { fields: string[] }>(admins),
  'jira.server_deleted': event<ServerDetails>(admins),
  'jira.webhook_token_replaced': event<ServerDetails>(admins),

  'jira.integration_added': event<IntegrationDetails>(staff),
  'jira.integration_changed': event<IntegrationDetails & { fields: string[] }>(staff),
  'jira.integration_deleted': event<IntegrationDetails>(staff),

  'jira.issue_exported': event<TaskDetails>(readersOfIssue),
  'jira.task_linked': event<TaskDetails>(readersOfIssue),
  'jira.task_unlinked': event<TaskDetails>(readersOfIssue),
  /** The status is null for a task that has gone missing. */
  'jira.task_changed': event<TaskDetails & { status: string | null }>(readersOfIssue),

  'jira.comment_created': event<TaskDetails>(readersOfIssue),
  'jira.comment_updated': event<TaskDetails>(readersOfIssue),
  'jira.comment_deleted': event<TaskDetails>(readersOfIssue),
}
