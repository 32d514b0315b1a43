import type { IssueAbilities, IssueSelection } from '@drydock/contracts'
import { issueAbilities, type IssueStanding } from '../../../../access/policy.ts'
import { visibleIssues } from '../../../../access/visibility.ts'
import { userIdOf, type Context } from '../../../../platform/context.ts'
import { allOf, sql } from '../../../../platform/database/sql.ts'
import { conflict, notFound } from '../../../../platform/errors.ts'
import { ISSUES } from '../../relation/index.ts'
import { inProject } from './compile-filter.ts'
import { issueSet } from './issue-set.ts'

/** Issues of one project on which the actor has the same rights. */
export interface SelectedIssues {
  project: { id: string }
  ids: string[]
  can: IssueAbilities
}

export const countOf = (groups: SelectedIssues[]) =>
  groups.reduce((sum, { ids }) => sum + ids.length, 0)

/** The issues that a bulk call is about, in a few groups however many they are. */
export async function selectIssues(
  ctx: Context,
  { issues = [], filter, expectedCount }: IssueSelection,
  projectId?: string,
): Promise<SelectedIssues[]> {
  const userId = userIdOf(ctx.actor)
  const where = filter
    ? (await issueSet(ctx, filter, projectId)).where
    : allOf([sql`i.id = ANY(${issues}::uuid[])`, inProject(projectId), visibleIssues(ctx.actor)])
  const rows = await ctx.sql.query<(IssueStanding & { projectId: string; ids: string[] })[]>`
    SELECT found."projectId", p."restrictVerdicts", m.level, g.level AS "grant", array_agg(found.id) AS ids
    FROM (SELECT i.id, i."projectId" FROM ${ISSUES} i WHERE ${where}) found
    JOIN projects p ON p.id = found."projectId"
    LEFT JOIN members m ON m."projectId" = found."projectId" AND m."userId" = ${userId}::uuid
    LEFT JOIN grants g ON g."issueId" = found.id AND g."userId" = ${userId}::uuid
    GROUP BY 1, 2, 3, 4 ORDER BY 1`
  const groups = rows.map((row) => ({
    project: { id: row.projectId },
    ids: row.ids,
    can: issueAbilities(ctx.actor, row),
  }))

  const count = countOf(groups)
  if (count < new Set(issues).size)
    throw notFound(
      'A selected issue does not exist, or you have no access to it. Nothing was changed.',
    )
  if (expectedCount !== undefined && count !== expectedCount) {
    throw conflict(
      'The filter now matches {count, plural, one {# issue} other {# issues}}, not {expectedCount, number}. Nothing was changed.',
      { count, expectedCount },
    )
  }
  return groups
}
