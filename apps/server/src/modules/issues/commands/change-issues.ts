import { distinct, groupBy } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { updateRows } from '../../../platform/database/bulk.ts'
import { AppError } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import type { IssueContent, IssueEdit, IssueRow } from '../model.ts'
import { loadContents, lockIssues, recordHistory, type Cause } from '../storage.ts'
import { changedContentFields, changedRowFields, historyOf } from './differences.ts'
import { assetColumns, editContent } from './edit-content.ts'
import { editRow } from './edit-row.ts'
import { readProjectRules, type ProjectRules } from './project-rules.ts'

export interface IssueEditOrder {
  id: string
  edit: IssueEdit
}

/** Edits of anything else leave the long text unread. Scores count, since they mark `editedFields`. */
const CONTENT_KEYS = [
  'name',
  'data',
  'assets',
  'scannedKeys',
  'totalScore',
  'criticalityScore',
  'probabilityScore',
  'cvssScore',
  'cvssVector',
] as const

const touchesContent = (edit: IssueEdit) => CONTENT_KEYS.some((key) => edit[key] !== undefined)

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
  const row = { ...editRow(before, edit, rules), ...edit.scan }
  const fields = changedRowFields(before, row)

  let content: IssueContent | undefined
  if (oldContent) {
    content = editContent(oldContent, edit, row)
    Object.assign(row, assetColumns(content.assets))
    fields.push(...changedContentFields(oldContent, content))
    if (ctx.origin === 'user') content.editedFields = distinct([...content.editedFields, ...fields])
  }

  const history = historyOf(before, row, edit.comment)
  const changed = fields.length > 0 || history.length > 0
  if (changed) Object.assign(row, { version: before.version + 1, updated: rules.now })
  return { row, content, fields, history, changed }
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
  await updateRows(
    ctx.db,
    'issues',
    'id',
    toStore.map(({ row }) => row),
  )
  await updateRows(
    ctx.db,
    'issue_contents',
    'issueId',
    toStore.flatMap(({ content }) => content ?? []),
  )
  await recordHistory(ctx, changed, cause)

  const issueIds = changed.map(({ row }) => row.id)
  if (issueIds.length > 0) {
    await emit(
      ctx,
      'issues.changed',
      { issueIds, fields: distinct(changed.flatMap(({ fields }) => fields)) },
      projectId,
    )
  }
  return issueIds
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
  const changedIds = new Set<string>()
  if (orders.length === 0) return changedIds
  const edits = new Map(orders.map(({ id, edit }) => [id, edit]))
  const rows = await lockIssues(ctx, [...edits.keys()])
  for (const [projectId, projectRows] of groupBy(rows, (row) => row.projectId)) {
    for (const id of await changeInProject(ctx, projectId, projectRows, edits, cause))
      changedIds.add(id)
  }
  return changedIds
}
