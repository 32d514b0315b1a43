import { maskCredentials } from '@drydock/contracts/masking'
import type { Context } from '../../../../platform/context.ts'
import { emit } from '../../../../platform/events.ts'
import { moveToTrash } from '../../../../platform/trash/index.ts'
import { takeFromRollups } from '../../rollups/index.ts'
import type { IssueRow } from '../model.ts'
import { retireNumbers } from '../numbers.ts'
import { rememberDiscarded } from '../occurrences/discarded.ts'
import { MOST_LISTED } from '../../../../platform/audit/index.ts'

type Doomed = Pick<IssueRow, 'id' | 'projectId' | 'number' | 'name' | 'draft'>

async function prepareDeletion(ctx: Context, projectId: string, ids: string[]) {
  // Locked in the order that changes use, which rules out deadlocks.
  const doomed = await ctx.sql.query<Doomed[]>`
    SELECT id, "projectId", number, name, draft FROM issues
    WHERE id = ANY(${ids}::uuid[]) AND "projectId" = ${projectId}::uuid ORDER BY id FOR UPDATE`
  const issueIds = doomed.map(({ id }) => id)
  await takeFromRollups(ctx, issueIds)
  const numbers = doomed.map(({ number }) => number)
  await retireNumbers(ctx, projectId, numbers)
  return { doomed, issueIds, numbers }
}

/** Deletes issues for good, with their history, grants, chat and files. Their numbers are not used again. */
export async function deleteIssues(
  ctx: Context,
  projectId: string,
  ids: string[],
): Promise<number> {
  const { issueIds, numbers } = await prepareDeletion(ctx, projectId, ids)
  if (issueIds.length === 0) return 0
  await ctx.sql.execute`DELETE FROM issues WHERE id = ANY(${issueIds}::uuid[])`
  await emit(ctx, 'issues.deleted', { issueIds, numbers }, projectId)
  return issueIds.length
}

/** The audit log never forgets, so it gets no credential and no draft's name. */
const auditNameOf = ({ number, name, draft }: Doomed) =>
  draft ? `#${number}` : `#${number} ${maskCredentials(name)}`

/** Deletes issues so that they can be restored, with all that they hold. */
export async function trashIssues(
  ctx: Context,
  projectId: string,
  ids: string[],
  deletionId?: string,
): Promise<number> {
  const { doomed, issueIds, numbers } = await prepareDeletion(ctx, projectId, ids)
  if (issueIds.length === 0) return 0
  await rememberDiscarded(
    ctx,
    doomed.filter(({ draft }) => draft),
  )
  await moveToTrash(ctx, 'issue', doomed, deletionId)
  const names = doomed.slice(0, MOST_LISTED).map(auditNameOf)
  await emit(ctx, 'issues.deleted', { issueIds, numbers, names }, projectId)
  return issueIds.length
}
