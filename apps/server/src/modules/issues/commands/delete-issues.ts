import type { Context } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'

/** Deletes issues with their history, grants, chat and files. Their numbers are not used again. */
export async function deleteIssues(
  ctx: Context,
  projectId: string,
  ids: string[],
): Promise<number> {
  // Locked in the order that changes use, which rules out deadlocks.
  const deleted = await ctx.db.$queryRaw<{ id: string; number: number }[]>`
    DELETE FROM issues WHERE id IN (
      SELECT id FROM issues WHERE id = ANY(${ids}::uuid[]) AND "projectId" = ${projectId}::uuid
      ORDER BY id FOR UPDATE
    ) RETURNING id, number`
  if (deleted.length > 0) {
    const issueIds = deleted.map(({ id }) => id)
    const numbers = deleted.map(({ number }) => number)
    await emit(ctx, 'issues.deleted', { issueIds, numbers }, projectId)
  }
  return deleted.length
}
