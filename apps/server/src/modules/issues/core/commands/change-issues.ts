import { isDeepStrictEqual } from 'node:util'
import { distinct, groupBy, slices } from '../../../../platform/collections.ts'
import type { Context } from '../../../../platform/context.ts'
import { runAll, together, updates } from '../../../../platform/database/bulk.ts'
import { AppError } from '../../../../platform/errors.ts'
import type { EventDetails } from '../../../../platform/event-types/index.ts'
import { emit } from '../../../../platform/events.ts'
import { rollingUpEdits } from '../../rollups/index.ts'
import { batchesByBytes, measureIssues } from '../batches.ts'
import { EDIT_KEYS, keysOf } from '../fields.ts'
import type { IssueContent, IssueEdit, IssueRow } from '../model.ts'
import {
  repeatedColumns,
  contentRow,
  loadContents,
  historyInserts,
  lockIssues,
  type Cause,
} from '../storage.ts'
import { changedColumns, changedContentFields, changedRowFields, historyOf } from './differences.ts'
import { contentColumns, editContent } from './edit-content.ts'
import { editRow } from './edit-row.ts'
import { readProjectRules, type ProjectRules } from './project-rules.ts'
import { requireRoomForComments } from './size-limits.ts'

export interface IssueEditOrder {
  id: string
  edit: IssueEdit
}

interface Change {
  id: string
  projectId: string
  fields: string[]
}

/** At most so many issues are held in memory at once, and fewer if they are large. */
const BATCH = 2_000

/** The database stores this many while the next are written out. */
const SLICE = 500

const touchesContent = (edit: IssueEdit) =>
  keysOf(edit).some((key) => EDIT_KEYS[key].touchesContent)

/** In the order of their ids, in which all callers lock them. */
async function* batchesOf(ctx: Context, edits: Map<string, IssueEdit>) {
  for (const ids of slices([...edits.keys()].toSorted(), BATCH)) {
    if (ids.length === 1) {
      yield ids
      continue
    }
    const readsContent = ids.some((id) => touchesContent(edits.get(id) ?? {}))
    const bytesOf = await measureIssues(ctx, ids, readsContent ? 'content' : 'row')
    yield* batchesByBytes(ids, bytesOf)
  }
}

function applyEdit(
  ctx: Context,
  before: IssueRow,
  oldContent: IssueContent | undefined,
  edit: IssueEdit,
  rules: ProjectRules,
) {
  if (edit.version !== undefined && edit.version !== before.version) {
    throw new AppError(409, 'stale_version', 'Someone changed this issue after you opened it.')
  }
  const row = Object.assign(editRow(before, edit, rules), edit.scan)
  const fields = changedRowFields(before, row)

  let content: IssueContent | undefined
  if (oldContent) {
    content = editContent(oldContent, edit, row, rules)
    Object.assign(row, contentColumns(content))
    fields.push(...changedContentFields(oldContent, content))
    if (ctx.origin === 'user') content.editedFields = distinct([...content.editedFields, ...fields])
  } else if (!isDeepStrictEqual(repeatedColumns(before), repeatedColumns(row))) {
    throw new Error(
      'An edit changed a repeated column, so EDIT_KEYS must say that it touches content',
    )
  }

  const history = historyOf(before, row, edit.comment)
  const changed = fields.length > 0 || history.length > 0
  // History counts from the publication, which a server with a faster clock may have made.
  const updated = row.published && row.published > rules.now ? row.published : rules.now
  if (changed) Object.assign(row, { version: before.version + 1, updated })
  return { before, row, content, fields, history, changed }
}

async function changeInProject(
  ctx: Context,
  projectId: string,
  rows: IssueRow[],
  edits: Map<string, IssueEdit>,
  cause: Cause,
) {
  const editOf = (row: IssueRow) => edits.get(row.id) ?? {}
  const rules = await readProjectRules(ctx, projectId)
  const contents = await loadContents(
    ctx,
    rows.filter((row) => touchesContent(editOf(row))).map(({ id }) => id),
  )

  const outcomes = rows.map((row) => applyEdit(ctx, row, contents.get(row.id), editOf(row), rules))
  const changed = outcomes.filter((outcome) => outcome.changed)
  const toStore = outcomes.filter((outcome) => outcome.changed || editOf(outcome.row).scan)

  function* statements() {
    for (const slice of slices(toStore, SLICE)) {
      const stored = slice.map(({ row }) => row)
      const texts = slice.flatMap(({ content, row }) => (content ? contentRow(content, row) : []))
      yield* together(
        updates('issues', 'id', stored, changedColumns(slice)),
        updates('issue_contents', 'issueId', texts),
        historyInserts(ctx, slice, cause),
      )
    }
  }

  await rollingUpEdits(ctx, changed, () => runAll(ctx, statements()))
  return changed.map(({ row, fields }) => ({ id: row.id, projectId, fields }))
}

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
  const edits = new Map(orders.map(({ id, edit }) => [id, edit]))
  const changes: Change[] = []
  for await (const batch of batchesOf(ctx, edits)) {
    const rows = await lockIssues(ctx, batch)
    // Drydock writes the short comments for Jira's changes itself, and a full history must not stop the sync.
    const commented = batch.filter((id) => edits.get(id)?.comment && ctx.origin !== 'jira')
    await requireRoomForComments(ctx, commented)
    for (const [projectId, projectRows] of groupBy(rows, (row) => row.projectId))
      changes.push(...(await changeInProject(ctx, projectId, projectRows, edits, cause)))
  }

  for (const [projectId, inProject] of groupBy(changes, (change) => change.projectId))
    await emit(ctx, 'issues.changed', detailsOf(inProject), projectId)
  return new Set(changes.map(({ id }) => id))
}

/** A scan has reported these again. That is no change to them, so it makes no version and no event. */
export const markSeen = (ctx: Context, ids: string[]) =>
  ctx.sql.execute`UPDATE issues SET "lastSeen" = ${ctx.clock.now()} WHERE id = ANY(${ids}::uuid[])`
