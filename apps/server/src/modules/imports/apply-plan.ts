import type { Day, IMPORT_OUTCOMES } from '@drydock/contracts'
import type { Context } from '../../platform/context.ts'
import { changeIssues, createIssues } from '../issues/index.ts'
import { backdateCompletions } from './carried-state.ts'
import type { ImportPlan, ImportSetting } from './plan-import.ts'

/** The ids of the issues by what an import did with them. */
export type Outcomes = Record<(typeof IMPORT_OUTCOMES)[number] | 'alsoPresent', string[]>

export async function applyPlan(
  ctx: Context,
  plan: ImportPlan,
  { projectId, isNewScan }: ImportSetting,
  importId: string,
): Promise<Outcomes> {
  const newIssues = plan.newIssues.map(({ issue }) => issue)
  const created = await createIssues(ctx, projectId, newIssues, { importId })
  const changedIds = await changeIssues(ctx, plan.edits, { importId })
  if (isNewScan) {
    await ctx.db
      .$executeRaw`UPDATE issues SET "lastSeen" = ${ctx.clock.now()} WHERE id = ANY(${[...plan.seenIds]}::uuid[])`
  }

  const closingDays = new Map<string, Day>()
  const createdWithDays = created.map((id, index) => ({
    id,
    closedAt: plan.newIssues[index]?.closedAt,
  }))
  for (const { id, closedAt } of [...createdWithDays, ...plan.edits]) {
    if (closedAt) closingDays.set(id, closedAt)
  }
  await backdateCompletions(ctx, closingDays)

  const matched = new Set(plan.matchedIds)
  const notReopened = plan.matchedIds.filter((id) => !plan.reopenedIds.has(id))
  return {
    created,
    updated: notReopened.filter((id) => changedIds.has(id)),
    unchanged: notReopened.filter((id) => !changedIds.has(id)),
    reopened: plan.matchedIds.filter((id) => plan.reopenedIds.has(id)),
    closed: plan.closedIds,
    alsoPresent: [...plan.skippedIds, ...[...plan.seenIds].filter((id) => !matched.has(id))],
  }
}
