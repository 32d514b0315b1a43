import { SCORE_WORDS, type Score, type ScoreCounts } from '@drydock/contracts'
import { groupBy } from '../../../../platform/collections.ts'
import type { Context } from '../../../../platform/context.ts'
import { issueSet } from './issue-set.ts'

/** Counts the open issues of these projects by severity, in one scan. Returns a lookup by project. */
export async function countOpenIssues(ctx: Context, projectIds: string[]) {
  const open = await issueSet(ctx, { isCompleted: [false], projectID: projectIds })
  const { from, where, weight } = open.counting(['projectID', 'totalScore'])
  const rows = await ctx.sql.query<
    { projectId: string; totalScore: Score | null; count: number }[]
  >`
    SELECT i."projectId", i."totalScore", sum(${weight})::int AS count FROM ${from} WHERE ${where} GROUP BY 1, 2`
  const rowsByProject = groupBy(rows, (row) => row.projectId)

  return (projectId: string): ScoreCounts => {
    const counts = { critical: 0, high: 0, medium: 0, low: 0, info: 0, unscored: 0 }
    for (const { totalScore, count } of rowsByProject.get(projectId) ?? []) {
      counts[totalScore === null ? 'unscored' : SCORE_WORDS[totalScore]] = count
    }
    return counts
  }
}
