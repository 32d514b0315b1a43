import { JIRA_SEARCH_TYPES } from '@drydock/contracts'
import { requireIssueAbility, requirePermission } from '../../../../access/authorize.ts'
import type { SomeHandlers } from '../../../../access/handlers.ts'
import { invalidField } from '../../../../platform/errors.ts'
import {
  describeField,
  findTasks,
  findValues,
  listFields,
  type JiraClient,
} from '../../client/index.ts'
import {
  destinationOf,
  loadIntegrationAsEditor,
  withJira,
  type Integration,
} from '../integration.ts'
import { changeRecord, emitForTask, loadRecord } from '../record.ts'
import { exportIssues, previewExport } from './export-issues.ts'
import { linkTask } from './link-task.ts'

const asSearchType = (name: string | undefined) => JIRA_SEARCH_TYPES.find((type) => type === name)

async function searchTypeOf(jira: JiraClient, integration: Integration, fieldId: string) {
  const { projectKey, issueTypeID } = destinationOf(integration)
  const fields = (await listFields(jira, projectKey, issueTypeID)).map(describeField)
  const type = asSearchType(fields.find(({ id }) => id === fieldId)?.type)
  if (!type) throw invalidField('field', 'Only users, epics and sprints can be searched.')
  return type
}

export const exportHandlers = {
  previewJiraExport: {
    outsideTransaction: async (ctx, { params, body }) =>
      previewExport(ctx, await loadIntegrationAsEditor(ctx, params.integrationID), body),
  },

  exportToJira: {
    outsideTransaction: async (ctx, { params, body }) =>
      exportIssues(ctx, await loadIntegrationAsEditor(ctx, params.integrationID), body),
  },

  async searchJiraValues(ctx, { params, query }) {
    const integration = await loadIntegrationAsEditor(ctx, params.integrationID)
    const projectKey = query.projectKey ?? destinationOf(integration).projectKey
    if (projectKey !== integration.settings.projectKey) requirePermission(ctx.actor, 'ALL')
    return withJira(ctx, integration, async (jira) => {
      const type = asSearchType(query.field) ?? (await searchTypeOf(jira, integration, query.field))
      return findValues[type](jira, projectKey, query.query)
    })
  },

  async searchJiraTasks(ctx, { params, query }) {
    const integration = await loadIntegrationAsEditor(ctx, params.integrationID)
    const { projectKey } = destinationOf(integration)
    const tasks = await withJira(ctx, integration, (jira) =>
      findTasks(jira, projectKey, query.query),
    )
    return tasks.map(({ key, summary, status }) => ({ key, summary, status: status.name }))
  },

  linkJiraTask: {
    async outsideTransaction(ctx, { params, body }) {
      const integration = await loadIntegrationAsEditor(ctx, params.integrationID)
      return linkTask(ctx, integration, body.issueID, body.jiraIssueKey)
    },
  },

  async unlinkJiraTask(ctx, { params }) {
    const { record, issue } = await loadRecord(ctx, params.exportRecordID)
    requireIssueAbility(issue, 'edit')
    await changeRecord(ctx, record, async (held) => {
      await ctx.db.jiraExportRecord.delete({ where: { id: held.id } })
      await emitForTask(ctx, 'jira.task_unlinked', held)
    })
  },
} satisfies SomeHandlers
