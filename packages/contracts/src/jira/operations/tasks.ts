// Those with an integration or a record in their path are for the editors of its project.
import { z } from 'zod'
import { Id, NoContent, text } from '../../common.ts'
import { IssueSelection } from '../../issues/schemas/bulk.ts'
import { operation } from '../../operation.ts'
import { ProjectParams } from '../../projects/schemas/projects.ts'
import {
  FoundJiraTask,
  JiraExport,
  JiraExportResult,
  JiraPreview,
  JiraTaskKey,
} from '../schemas/exports.ts'
import { JiraChoice, JiraId } from '../schemas/fields.ts'
import {
  JiraIntegrationParams as params,
  JiraProjectKey,
  JiraSyncResult,
} from '../schemas/integrations.ts'
import { ExportRecord } from '../schemas/records.ts'

const SearchText = text(255).trim().default('')

export const jiraTaskOperations = {
  previewJiraExport: operation({
    method: 'POST',
    path: '/integrations/jira/:integrationID/export/preview/',
    summary: 'See the tasks that an export would create',
    access: 'signedIn',
    params,
    body: IssueSelection,
    response: JiraPreview,
  }),
  exportToJira: operation({
    method: 'POST',
    path: '/integrations/jira/:integrationID/export/',
    summary: 'Create a task for each issue that has none; safe to repeat',
    access: 'signedIn',
    params,
    body: JiraExport,
    response: z.array(JiraExportResult),
  }),
  searchJiraValues: operation({
    method: 'GET',
    path: '/integrations/jira/:integrationID/search/',
    summary: "Search Jira's users, epics or sprints for the value of a field",
    access: 'signedIn',
    params,
    query: z.strictObject({
      field: JiraId.describe('SEARCH_USER, SEARCH_EPIC, SEARCH_SPRINT, or the id of such a field'),
      query: SearchText,
      projectKey: JiraProjectKey.optional().describe(
        "Only admins may name another than the integration's",
      ),
    }),
    response: z.array(JiraChoice),
  }),
  searchJiraTasks: operation({
    method: 'GET',
    path: '/integrations/jira/:integrationID/search/issues/',
    summary: "Search the tasks of the integration's Jira project by key or summary",
    access: 'signedIn',
    params,
    query: z.strictObject({ query: SearchText }),
    response: z.array(FoundJiraTask),
  }),
  linkJiraTask: operation({
    method: 'POST',
    path: '/integrations/jira/:integrationID/link_issue/',
    summary: 'Link an issue to an existing task',
    access: 'signedIn',
    params,
    body: z.strictObject({ issueID: Id, jiraIssueKey: JiraTaskKey }),
    response: ExportRecord,
    status: 201,
  }),
  unlinkJiraTask: operation({
    method: 'DELETE',
    path: '/integrations/jira/export_record/:exportRecordID/',
    summary: 'Unlink a task from its issue; the task stays in Jira',
    access: 'signedIn',
    params: z.object({ exportRecordID: Id }),
    response: NoContent,
  }),
  syncJiraIntegration: operation({
    method: 'POST',
    path: '/integrations/jira/:integrationID/sync-issue-statuses/',
    summary: "Bring in the statuses and comments of an integration's tasks now",
    access: 'signedIn',
    params,
    response: JiraSyncResult,
  }),
  syncProjectIntegrations: operation({
    method: 'POST',
    path: '/projects/:projectID/sync-issue-statuses/',
    summary: "Bring in the statuses and comments of all of a project's tasks now",
    access: 'project:writeIssues',
    feature: 'jira',
    params: ProjectParams,
    response: JiraSyncResult,
  }),
}
