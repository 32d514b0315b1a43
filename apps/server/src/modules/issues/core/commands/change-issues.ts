import type { ValueChange } from '@drydock/contracts'
import { valueChanges } from '../../../../platform/audit/index.ts'
import { distinct, groupBy } from '../../../../platform/collections.ts'
import type { Context } from '../../../../platform/context.ts'
import type { EventDetails } from '../../../../platform/event-types/index.ts'
import { emit } from '../../../../platform/events.ts'
import { mapGivingWay } from '../../../../platform/give-way.ts'
import { sideBySide } from '../../../../platform/side-by-side.ts'
import { isNewlyExploited } from '../priority/rank.ts'
import type { Cause } from '../storage.ts'
import { applyEdit, type AppliedEdit } from './apply-edit.ts'
import { readForEdits, type IssueEditOrder, type ReadBatch } from './read-for-edits.ts'
import { storeEdits } from './store-edits.ts'

interface Change {
  id: string
  projectId: string
  fields: string[]
  values: ValueChange[]
}

const changeOf = ({ before, row, fields }: AppliedEdit): Change => ({
  id: row.id,
  projectId: row.projectId,
  fields,
  // Auditors read the log, and see nothing of a draft.
  values: before.draft ? [] : valueChanges('issue', before, row),
})

/** A merge brings no news, and `rankAgain` leaves the telling to its caller. */
const tellsOfExploit = ({ before, row, edit }: AppliedEdit) =>
  isNewlyExploited(before, row) && !edit.rankAgain && !edit.occurrences?.take

function detailsOf(changes: Change[]): EventDetails['issues.changed'] {
  const idsOf = (some: Change[]) => some.map(({ id }) => id)
  const whereOnlySome = (field: string) => {
    const some = changes.filter(({ fields }) => fields.includes(field))
    return some.length > 0 && some.length < changes.length ? idsOf(some) : undefined
  }
  return {
    issueIds: idsOf(changes),
    fields: distinct(changes.flatMap(({ fields }) => fields)),
    publishedIds: whereOnlySome('draft'),
    movedIds: whereOnlySome('status'),
  }
}

/**
 * The one way in which issues change, for people, imports and jobs alike. The caller has checked
 * the actor's rights. Returns the ids of the issues that now differ.
 */
export async function changeIssues(
  ctx: Context,
  orders: IssueEditOrder[],
  cause: Cause = {},
): Promise<Set<string>> {
  const changes: Change[] = []
  const exploited: { id: string; projectId: string }[] = []
  const apply = ({ issues, rules, threats }: ReadBatch) =>
    mapGivingWay(issues, ({ old, edit }) => {
      const outcome = applyEdit(ctx, old, edit, rules, threats)
      const { id, projectId } = outcome.row
      if (outcome.changed) changes.push(changeOf(outcome))
      if (tellsOfExploit(outcome)) exploited.push({ id, projectId })
      return outcome
    })

  let unstored: AppliedEdit[] = []
  for await (const batch of readForEdits(ctx, orders, cause))
    unstored = await sideBySide(storeEdits(ctx, unstored, cause), apply(batch))
  await storeEdits(ctx, unstored, cause)

  for (const [projectId, inProject] of groupBy(changes, (change) => change.projectId))
    await emit(
      ctx,
      'issues.changed',
      detailsOf(inProject),
      projectId,
      inProject.flatMap(({ values }) => values),
    )
  for (const [projectId, inProject] of groupBy(exploited, (issue) => issue.projectId))
    await emit(ctx, 'issues.exploited', { issueIds: inProject.map(({ id }) => id) }, projectId)
  return new Set(changes.map(({ id }) => id))
}
