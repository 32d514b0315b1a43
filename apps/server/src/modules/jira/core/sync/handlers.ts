import type { SomeHandlers } from '../../../../access/handlers.ts'
import { requireFeature } from '../../../../access/license.ts'
import type { Context } from '../../../../platform/context.ts'
import { AppError, unauthenticated } from '../../../../platform/errors.ts'
import { hashToken } from '../../../../platform/secrets.ts'
import { getComment, readWebhook, type RemoteComment } from '../../client/index.ts'
import { receiveComment, receiveDeletion } from '../comments/receive.ts'
import {
  findIntegrations,
  loadIntegrationAsEditor,
  withJira,
  type Integration,
} from '../integration.ts'
import { syncIntegration, syncIntegrations } from './catch-up.ts'
import { applyTask, markMissing } from './status.ts'

/**
 * An event of Data Center does not say whether its comment is an internal note, so Jira is asked.
 * With no answer the comment is left to the catch-up.
 */
async function confirmComment(
  ctx: Context,
  integration: Integration,
  taskId: string,
  told: RemoteComment,
) {
  if (integration.server.isCloud || told.isRestricted) return told
  try {
    return await withJira(ctx, integration, (jira) => getComment(jira, taskId, told.id))
  } catch (error) {
    if (error instanceof AppError) return undefined
    throw error
  }
}

/** Each step is a transaction of its own, and harmless to repeat. */
async function applyWebhook(ctx: Context, serverId: string, body: unknown) {
  const event = readWebhook(body)
  if (!event) return
  const { taskId, task, isTaskDeleted, comment, commentDeletedAt } = event
  for (const integration of await findIntegrations(ctx, {
    serverId,
    records: { some: { taskId } },
  })) {
    const records = await ctx.db.jiraExportRecord.findMany({
      where: { integrationId: integration.id, taskId },
    })
    for (const record of records) {
      if (isTaskDeleted) await markMissing(ctx, record)
      if (task) await applyTask(ctx, integration, record, task, { isEvent: true })
    }
    if (!comment || !integration.settings.commentSync) continue
    if (commentDeletedAt) {
      for (const record of records) await receiveDeletion(ctx, record, comment.id, commentDeletedAt)
      continue
    }
    const confirmed = await confirmComment(ctx, integration, taskId, comment)
    if (confirmed) for (const record of records) await receiveComment(ctx, record, confirmed)
  }
}

export const syncHandlers = {
  receiveJiraWebhook: {
    async outsideTransaction(ctx, { params, body }) {
      const [server] = await ctx.db.jiraServer.updateManyAndReturn({
        where: { tokenHash: hashToken(params.token) },
        data: { lastWebhook: ctx.clock.now() },
      })
      if (!server) throw unauthenticated('The token in this address is not that of a Jira server.')
      await requireFeature(ctx, 'jira')
      await applyWebhook(ctx, server.id, body)
    },
  },

  syncJiraIntegration: {
    async outsideTransaction(ctx, { params }) {
      const integration = await loadIntegrationAsEditor(ctx, params.integrationID)
      return { ...(await syncIntegration(ctx, integration, { thorough: true })), errors: [] }
    },
  },

  syncProjectIntegrations: {
    outsideTransaction: (ctx, { project }) => syncIntegrations(ctx, { thorough: true }, project.id),
  },
} satisfies SomeHandlers
