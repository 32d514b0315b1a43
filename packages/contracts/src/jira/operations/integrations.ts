import { z } from 'zod'
import { Flag, NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { ProjectParams } from '../../projects/schemas/projects.ts'
import { JiraId, JiraMeta } from '../schemas/fields.ts'
import {
  JiraIntegration,
  JiraIntegrationCreate,
  JiraIntegrationParams as params,
  JiraIntegrationPatch,
  JiraProjectKey,
  ListedJiraIntegration,
} from '../schemas/integrations.ts'

export const jiraIntegrationOperations = {
  listIntegrations: operation({
    method: 'GET',
    path: '/projects/:projectID/integrations/',
    summary: "List a project's integrations",
    access: 'project:viewInternal',
    params: ProjectParams,
    response: z.array(ListedJiraIntegration),
  }),
  createIntegration: operation({
    method: 'POST',
    path: '/projects/:projectID/integrations/',
    summary: 'Add an integration; it is a draft if Jira does not accept its credentials',
    access: 'permission:ALL',
    feature: 'jira',
    params: ProjectParams,
    body: JiraIntegrationCreate,
    response: JiraIntegration,
    status: 201,
  }),
  updateJiraIntegration: operation({
    method: 'PATCH',
    path: '/integrations/jira/:integrationID/',
    summary: "Change an integration's credentials or settings",
    access: 'permission:ALL',
    feature: 'jira',
    params,
    body: JiraIntegrationPatch,
    response: JiraIntegration,
  }),
  deleteJiraIntegration: operation({
    method: 'DELETE',
    path: '/integrations/jira/:integrationID/',
    summary: 'Delete an integration; issues keep their links',
    access: 'permission:ALL',
    params,
    response: NoContent,
  }),
  getJiraMeta: operation({
    method: 'GET',
    path: '/integrations/jira/:integrationID/meta/',
    summary: "Get Jira's projects, and the issue types, fields and statuses of one",
    access: 'permission:ALL',
    feature: 'jira',
    params,
    query: z.strictObject({
      projectKey: JiraProjectKey.optional(),
      issueTypeID: JiraId.optional(),
      initialQuery: Flag.default(true).describe('False leaves out the list of projects'),
    }),
    response: JiraMeta,
  }),
}
