// Stores what an import has planned, through the issues' commands, and tells what became of each issue.
import { distinct, groupBy } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import {
  batchesByBytes,
  changeIssues,
  createIssues,
  loadTexts,
  markSeen,
  measureIssues,
  type OccurrenceRow,
} from '../../issues/core/index.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { lackingTags, withStatusByHand } from './known-findings.ts'
import { editFrom, needsText, reopens } from './plan/issue-edit.ts'
import type { ImportPlan, IssuePlan } from './plan/plan.ts'

/** Within one call, the database stores some issues while the next are built. Between calls it idles. */
const BATCHES_CREATED_TOGETHER = 5

const idsOf = (plans: IssuePlan[]) => plans.map(({ issue }) => issue.id)

async function fixedAmong(ctx: Context, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return []
  const rows = await ctx.sql.query<{ id: string }[]>`
    SELECT id FROM ${ISSUES} issue WHERE id = ANY(${ids}::uuid[]) AND resolution = 'fixed'`
  return rows.map(({ id }) => id)
}

export function createPlanStore(ctx: Context, plan: ImportPlan) {
  const { setting } = plan
  const { importId, isDryRun } = setting
  const createdIds: string[] = []
  const changedIds = new Set<string>()
  const reopenedIds = new Set<string>()
  const partlyFixedIds: string[] = []

  async function change(plans: IssuePlan[], readOccurrences: OccurrenceRow[]) {
    const texts = await loadTexts(ctx, idsOf(plans.filter((each) => needsText(each, setting))))
    const withStatus = plans.filter(({ reports }) =>
      reports.some(({ finding }) => setting.stateOf(finding)?.status),
    )
    const setByHand = await withStatusByHand(ctx, idsOf(withStatus))
    const reported = plans.filter(({ reports }) => reports.length > 0)
    const lacking = await lackingTags(ctx, idsOf(reported), setting.tags)
    const orders = plans.flatMap((each) => {
      const { id } = each.issue
      if (reopens(each, setting)) reopenedIds.add(id)
      if (each.fixIds.length > 0) partlyFixedIds.push(id)
      const stored = {
        text: texts.get(id),
        isSetByHand: setByHand.has(id),
        lackingTags: lacking.get(id),
      }
      const edit = editFrom(each, stored, setting)
      return edit ? { id, edit } : []
    })
    for (const id of await changeIssues(ctx, orders, { importId, readOccurrences }))
      changedIds.add(id)
  }

  let batchCount = 0
  /** `places` are those that were read for this batch. */
  async function store(places: Map<string | null, OccurrenceRow[]>, { isLast = false } = {}) {
    const isTime = isLast || ++batchCount % BATCHES_CREATED_TOGETHER === 0
    const newIssues = isTime ? plan.newIssues.splice(0) : []
    for (const id of await createIssues(ctx, setting.projectId, newIssues, { importId, isDryRun }))
      createdIds.push(id)
    const plans = plan.takeIssuePlans(isLast)
    // A small finding may belong to an issue with a long text.
    const withText = idsOf(plans.filter((each) => needsText(each, setting)))
    const bytesOf = await measureIssues(ctx, withText, 'text')
    const rows = [...places.values()].flat()
    for (const batch of batchesByBytes(plans, ({ issue }) => bytesOf(issue.id)))
      await change(batch, rows)
  }

  /** For what has been planned until now. The planning may go on meanwhile. */
  async function markSightings() {
    const issueIds = plan.unmarked.issues.splice(0)
    const placeIds = plan.unmarked.occurrences.splice(0)
    if (!setting.isNewScan) return
    await markSeen(ctx, 'occurrences', placeIds, setting)
    await markSeen(ctx, 'issues', issueIds, setting)
  }

  /** The counts are of findings, and the lists of issues. Those differ where issues were merged. */
  async function outcomes() {
    const matched = groupBy(plan.matchedIds, (id) => {
      if (reopenedIds.has(id)) return 'reopened'
      return changedIds.has(id) ? 'updated' : 'unchanged'
    })
    const { updated = [], unchanged = [], reopened = [] } = Object.fromEntries(matched)
    const closed = await fixedAmong(ctx, partlyFixedIds)
    const listed = new Set(plan.matchedIds)
    const alsoPresent = distinct([...plan.seenIds, ...plan.heldIds]).filter((id) => !listed.has(id))
    const isPresent = (id: string) => plan.seenIds.has(id) || plan.heldIds.has(id)
    return {
      counts: {
        created: createdIds.length,
        updated: updated.length,
        unchanged: unchanged.length + plan.leftAlone,
        reopened: reopened.length,
        closed: closed.length,
      },
      issueIds: {
        created: createdIds,
        updated: distinct(updated),
        unchanged: distinct(unchanged),
        reopened: distinct(reopened),
        closed,
        alsoPresent,
        notScanned: [...plan.notScannedIds].filter((id) => !isPresent(id)),
      },
    }
  }

  return { store, markSightings, outcomes }
}
