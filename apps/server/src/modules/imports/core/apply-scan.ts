import { FIX_CONFIRMED, type IMPORT_OUTCOMES } from '@drydock/contracts'
import { groupBy } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { changeIssues, createIssues, markSeen } from '../../issues/core/index.ts'
import { batchesByStoredText, lockKnownIssues } from './known-issues.ts'
import { planAbsent, planFindings, type ImportSetting } from './plan-import.ts'
import type { BatchedScan } from './spool.ts'

/** The ids of the issues by what an import did with them. */
type Outcomes = Record<(typeof IMPORT_OUTCOMES)[number] | 'alsoPresent', string[]>

/** Stores a scan's findings a batch at a time, and then closes what is missing. */
export async function applyScan(
  ctx: Context,
  scan: BatchedScan,
  setting: ImportSetting,
  importId: string,
) {
  const { projectId, source, isNewScan, closeMissing } = setting
  const known = await lockKnownIssues(ctx, projectId, source)
  const knownByFingerprint = groupBy(known, ({ fingerprint }) => fingerprint)
  const seenIds = new Set<string>()
  let leftDeleted = 0
  const outcomes: Outcomes = {
    created: [],
    updated: [],
    unchanged: [],
    reopened: [],
    closed: [],
    alsoPresent: [],
  }

  async function* batches() {
    for await (const findings of scan.batches)
      yield* await batchesByStoredText(ctx, findings, knownByFingerprint, closeMissing)
  }

  for await (const findings of batches()) {
    const plan = await planFindings(ctx, findings, scan, knownByFingerprint, setting)
    const createdIds = await createIssues(ctx, projectId, plan.newIssues, { importId })
    const changedIds = await changeIssues(ctx, plan.edits, { importId })
    leftDeleted += plan.leftDeleted
    for (const id of createdIds) outcomes.created.push(id)
    for (const id of plan.seenIds) {
      seenIds.add(id)
      if (!plan.matchedIds.has(id)) outcomes.alsoPresent.push(id)
      else if (plan.reopenedIds.has(id)) outcomes.reopened.push(id)
      else outcomes[changedIds.has(id) ? 'updated' : 'unchanged'].push(id)
    }
  }

  const absent = known.filter(({ id }) => !seenIds.has(id))
  const { skippedIds, closedIds } = planAbsent(absent, scan, setting)
  outcomes.alsoPresent = outcomes.alsoPresent.concat(skippedIds)
  outcomes.closed = closedIds
  const closures = closedIds.map((id) => ({ id, edit: { status: FIX_CONFIRMED } }))
  await changeIssues(ctx, closures, { importId })
  if (isNewScan) await markSeen(ctx, [...seenIds])
  return { outcomes, seenIds, leftDeleted }
}
