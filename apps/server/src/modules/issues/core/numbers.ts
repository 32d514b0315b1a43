// An issue's number follows the highest that its project has had. No counter is kept, since an
// import would lock it, and nobody could write an issue until the import is over.
import type { Services } from '../../../platform/context.ts'

/** Far above any real one. */
const DRY_RUN_NUMBERS = 1_000_000_000

/** Reserves `count` numbers in a row, and gives the first. They are free again after a rollback. */
export async function takeNumbers(ctx: Services, projectId: string, count: number) {
  const [{ first }] = await ctx.sql.query<[{ first: number }]>`
    SELECT take_issue_numbers(${projectId}::uuid, ${count}::int) AS first`
  return first
}

/** Real numbers would leave a gap, if somebody wrote an issue during the dry run. */
export async function firstDryRunNumber(ctx: Services, projectId: string) {
  const [{ first }] = await ctx.sql.query<[{ first: number }]>`
    SELECT greatest(max(number), ${DRY_RUN_NUMBERS}::int) + 1 AS first
    FROM issues WHERE "projectId" = ${projectId}::uuid`
  return first
}

/** Keeps the numbers of issues that are about to be deleted from being used again. */
export async function retireNumbers(ctx: Services, projectId: string, numbers: number[]) {
  const highest = numbers.reduce((a, b) => Math.max(a, b), 0)
  await ctx.sql.execute`
    UPDATE projects SET "lastIssueNumber" = ${highest}
    WHERE id = ${projectId}::uuid AND "lastIssueNumber" < ${highest}
      AND NOT EXISTS (SELECT FROM issues WHERE "projectId" = ${projectId}::uuid AND number > ${highest})`
}

/** Has a copy of a project go on from its original's last number. */
export async function continueNumbers(ctx: Services, { from, to }: Record<'from' | 'to', string>) {
  await ctx.sql.execute`
    UPDATE projects SET "lastIssueNumber" = highest_issue_number(${from}::uuid) WHERE id = ${to}::uuid`
}
