import type { IssueFilter } from '@drydock/contracts'
import type { Context } from '../../../../platform/context.ts'
import { notFound } from '../../../../platform/errors.ts'
import { issueSet } from './issue-set.ts'

/** The issue set of a download. An id that cannot be in it is refused, since leaving it out would go unnoticed. */
export async function chosenIssueSet(
  ctx: Context,
  filter: IssueFilter,
  projectId: string | undefined,
  ids: string[] | null | undefined,
) {
  if (!ids?.length) return issueSet(ctx, filter, projectId)
  const chosen = await issueSet(ctx, { draft: filter.draft }, projectId, ids)
  if ((await chosen.count()) < new Set(ids).size)
    throw notFound('A selected issue does not exist, is a draft, or you have no access to it.')
  return issueSet(ctx, filter, projectId, ids)
}
