import { holdIssue, issueNotFound, loadIssueScope } from '../../../../access/scopes.ts'
import type { Context } from '../../../../platform/context.ts'
import { conflict, invalidField } from '../../../../platform/errors.ts'
import { loadIssue } from '../../../issues/core/index.ts'
import { getTask, listComments } from '../../client/index.ts'
import { storeComment } from '../comments/receive.ts'
import { destinationOf, withJira, type Integration } from '../integration.ts'
import { changeRecord, emitForTask, isLinked, readRecord, recordNotFound } from '../record.ts'
import { applyTask } from '../sync/status.ts'
import { withClaimedRecord } from './create-once.ts'
import { draftRefused } from './export-issues.ts'

/**
 * Reads only tasks of the integration's Jira project. Its account may see others that editors
 * should not.
 */
function readTask(ctx: Context, integration: Integration, key: string) {
  const { projectKey } = destinationOf(integration)
  return withJira(ctx, integration, async (jira) => {
    const task = await getTask(jira, key)
    if (!task?.key.startsWith(`${projectKey}-`))
      throw invalidField('jiraIssueKey', '{projectKey} has no task {key}.', { projectKey, key })
    const comments = integration.settings.commentSync ? await listComments(jira, task.id) : []
    return { task, comments }
  })
}

export async function linkTask(
  ctx: Context,
  integration: Integration,
  issueId: string,
  key: string,
) {
  const issue = await loadIssueScope(ctx, issueId)
  if (issue.project.id !== integration.projectId) throw issueNotFound()
  if ((await loadIssue(ctx, issueId))?.draft) throw draftRefused()
  const { task, comments } = await readTask(ctx, integration, key.toUpperCase())

  const id = await withClaimedRecord(ctx, integration, issueId, async (record) => {
    if (record.taskId === task.id) return record.id
    if (isLinked(record)) {
      throw conflict('Only one Jira task can be linked at a time. Unlink {key} first.', {
        key: record.taskKey,
      })
    }
    await ctx.transaction(async () => {
      await holdIssue(ctx, issue)
      await ctx.db.jiraExportRecord.update({
        where: { id: record.id },
        data: { taskId: task.id, taskKey: task.key, sentAt: null },
      })
      await changeRecord(ctx, record, async (held) => {
        await emitForTask(ctx, 'jira.task_linked', held)
        // Comments from before the link notify nobody.
        for (const comment of comments) await storeComment(ctx, held, comment)
      })
      await applyTask(ctx, integration, record, task)
    })
    return record.id
  })
  const linked = await readRecord(ctx, issue, id)
  if (!linked) throw recordNotFound()
  return linked
}
