import type { Context } from '../../../../platform/context.ts'
import { emit } from '../../../../platform/events.ts'
import { dropRollups, takeFromRollups } from '../../rollups/index.ts'
import { lockProjectIssues } from '../storage.ts'

/** Deletes issues with their history, grants, chat and files. Their numbers are not used again. */
export async function deleteIssues(
  ctx: Context,
  projectId: string,
  ids: string[],
): Promise<number> {
  // Locked in the order that changes use, which rules out deadlocks.
  const doomed = await ctx.sql.query<{ id: string; number: number }[]>`
    SELECT id, number FROM issues WHERE id = ANY(${ids}::uuid[]) AND "projectId" = ${projectId}::uuid
    ORDER BY id FOR UPDATE`
  if (doomed.length === 0) return 0
  const issueIds = doomed.map(({ id }) => id)
  await takeFromRollups(ctx, issueIds)
  await ctx.sql.execute`DELETE FROM issues WHERE id = ANY(${issueIds}::uuid[])`
  const numbers = doomed.map(({ number }) => number)
  await emit(ctx, 'issues.deleted', { issueIds, numbers }, projectId)
  return doomed.length
}

/** For a project that is being deleted, and so needs no event for them. Returns how many. */
export async function deleteProjectIssues(ctx: Context, projectId: string): Promise<number> {
  await lockProjectIssues(ctx, projectId)
  await dropRollups(ctx, projectId)
  await ctx.db.file.deleteMany({ where: { projectId } })
  return ctx.sql.execute`DELETE FROM issues WHERE "projectId" = ${projectId}::uuid`
}
