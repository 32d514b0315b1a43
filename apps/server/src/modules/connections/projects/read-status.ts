import type { ConnectionStatus, Delivery, FailedChange } from '@drydock/contracts'
import { requireProjectAbility } from '../../../access/authorize.ts'
import { loadIssueScope, loadProjectScope, type ProjectScope } from '../../../access/scopes.ts'
import { visibleProjects } from '../../../access/visibility.ts'
import type { Context } from '../../../platform/context.ts'
import { AppError, notFound } from '../../../platform/errors.ts'
import { phraseBeside } from '../../../platform/stored-phrases.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { presentHealth, readDelivery } from '../transport/index.ts'
import { findLink } from './link.ts'

const FAILURES_SHOWN = 50

async function readFailures(ctx: Context, connectionId: string): Promise<FailedChange[]> {
  const rows = await ctx.sql.query<FailedChange[]>`
  SELECT o.id, o.action, o.error, o."errorPhrase",
    (SELECT json_build_object('id', id, 'number', number, 'name', name) FROM ${ISSUES} issue WHERE id = o."issueId") AS issue
  FROM convey_outbox o WHERE o."connectionId" = ${connectionId}::uuid AND o.error IS NOT NULL
    AND NOT o."givenUp"
  ORDER BY o.sequence DESC LIMIT ${FAILURES_SHOWN}`
  return rows.map((row) => ({ ...row, errorPhrase: phraseBeside(row.error, row.errorPhrase) }))
}

export async function readStatus(ctx: Context, project: ProjectScope): Promise<ConnectionStatus> {
  const link = await findLink(ctx, project.id)
  // The queue names issues that other members may not see.
  const connectionId = project.can.viewInternal ? link?.id : undefined
  return {
    ...presentHealth(ctx, link),
    hawserID: link?.id ?? null,
    connectionName: link?.name ?? null,
    type: link?.type ?? null,
    delivery: connectionId ? await readDelivery(ctx, { connectionId, givenUp: false }) : null,
    failures: connectionId ? await readFailures(ctx, connectionId) : [],
    receivedChecklists: link?.receivedChecklistIds ?? [],
  }
}

const unknownEntity = () => notFound('This connection carries nothing with that id.')

/**
 * A filter for the queued messages about a shared checklist, issue or chat message that the caller
 * can see.
 */
async function messagesAbout(ctx: Context, connectionId: string, projectId: string, id: string) {
  if ((await ctx.db.checklist.count({ where: { id, projectId } })) > 0) return { subjectId: id }
  const message = await ctx.db.message.findUnique({ where: { id, connectionId } })
  const issueId = message?.issueId ?? id
  if ((await ctx.db.sharedIssue.count({ where: { issueId, connectionId } })) === 0)
    throw unknownEntity()
  await loadIssueScope(ctx, issueId).catch((error: unknown) => {
    throw error instanceof AppError ? unknownEntity() : error
  })
  return { issueId, messageId: message?.id ?? null }
}

export async function readDeliveryOf(
  ctx: Context,
  connectionId: string,
  entity: string | undefined,
): Promise<Delivery> {
  const project = await ctx.db.project.findFirst({
    where: { ...visibleProjects(ctx.actor), connection: { id: connectionId } },
    select: { id: true },
  })
  if (!project) throw notFound('This connection does not exist, or you have no access to it.')
  if (!entity) requireProjectAbility(await loadProjectScope(ctx, project.id), 'viewInternal')
  const about = entity
    ? await messagesAbout(ctx, connectionId, project.id, entity)
    : { givenUp: false }
  return readDelivery(ctx, { connectionId, ...about })
}
