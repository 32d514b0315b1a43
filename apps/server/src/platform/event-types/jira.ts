export interface JiraEvents {
  'jira.server_added': ServerDetails
  'jira.server_changed': ServerDetails & { fields: string[] }
  'jira.server_deleted': ServerDetails
  'jira.webhook_token_replaced': ServerDetails

  'jira.integration_added': IntegrationDetails
  'jira.integration_changed': IntegrationDetails & { fields: string[] }
  'jira.integration_deleted': IntegrationDetails

  'jira.issue_exported': TaskDetails
  'jira.task_linked': TaskDetails
  'jira.task_unlinked': TaskDetails
  /** The status is null for a task that has gone missing. */
  'jira.task_changed': TaskDetails & { status: string | null }

  'jira.comment_created': TaskDetails
  'jira.comment_updated': TaskDetails
  'jira.comment_deleted': TaskDetails
}

type ServerDetails = { name: string; hostname: string }
type IntegrationDetails = { name: string; internal: true }
type TaskDetails = { issueId: string; taskKey: string }
