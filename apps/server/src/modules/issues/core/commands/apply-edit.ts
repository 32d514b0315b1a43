// What one edit makes of one issue: its new parts, its history, and the fields that differ. Nothing is stored here.
import { isDeepStrictEqual } from 'node:util'
import { phrase } from '@drydock/contracts'
import { distinct } from '../../../../platform/collections.ts'
import type { Context } from '../../../../platform/context.ts'
import { AppError } from '../../../../platform/errors.ts'
import { editUnderPolicy } from '../acceptances/edit-under-policy.ts'
import type { IssueEdit } from '../model.ts'
import { isAcceptance } from '../occurrences/acceptance.ts'
import { describeChanges } from '../occurrences/history.ts'
import { pastOfIssue } from '../past.ts'
import type { Threats } from '../priority/rank.ts'
import { repeatedColumns } from '../storage.ts'
import { requireApproval, reviewAfter } from './approval.ts'
import {
  changedRowFields,
  changedTextFields,
  changesAssets,
  historyOf,
  removedTagFields,
} from './differences.ts'
import type { EditedIssue, IssueParts } from './edit-issue.ts'
import type { ProjectRules } from './project-rules.ts'

function notesOf(old: IssueParts, { row, occurrences, writes }: EditedIssue, edit: IssueEdit) {
  if (!old.occurrences || !occurrences || !(edit.occurrences ?? edit.assets)) return []
  if (edit.occurrences?.note) return [edit.occurrences.note]
  const notes = describeChanges(
    { issue: old.row, occurrences: old.occurrences },
    { issue: row, occurrences },
  )
  // Without a note, the reason for a dismissal would pass for a comment on the issue's status.
  const isRedecided =
    edit.comment &&
    row.status === old.row.status &&
    writes &&
    changesAssets(writes) &&
    edit.occurrences?.states?.some(({ state }) => state === 'dismissed')
  return notes.length === 0 && isRedecided ? [phrase('A dismissal was changed')] : notes
}

/** The name that events give to this change of places. */
function placesField(
  ctx: Context,
  states: IssueParts[],
  { occurrences: edit }: IssueEdit,
  { statuses }: ProjectRules,
) {
  const standings = states.map(({ row, occurrences = [] }) => ({ issue: row, occurrences }))
  const isAccepted = edit && ctx.origin !== 'import' && isAcceptance(edit, standings, statuses)
  return isAccepted ? 'acceptedPlaces' : 'assets'
}

export function applyEdit(
  ctx: Context,
  old: IssueParts,
  given: IssueEdit,
  rules: ProjectRules,
  threats: Threats | undefined,
) {
  const { row: before } = old
  if (given.version !== undefined && given.version !== before.version) {
    throw new AppError(409, 'stale_version', 'Someone changed this issue after you opened it.')
  }
  const edited = editUnderPolicy(ctx, old, given, rules, threats)
  const { row, text, writes, edit, acceptances } = edited
  row.review = reviewAfter(old, edited, edit)
  requireApproval(before, row, rules)
  const notes = notesOf(old, edited, edit)
  const fields = changedRowFields(before, row)
  if (notes.length > 0 || (writes && changesAssets(writes)))
    fields.push(placesField(ctx, [old, edited], edit, rules))

  const removedTags = ctx.origin === 'user' ? removedTagFields(before, row) : []
  if (old.text && text) {
    fields.push(...changedTextFields(old.text, text))
    const byHand = edit.editedFields ?? (ctx.origin === 'user' ? fields : [])
    text.editedFields = distinct([...text.editedFields, ...byHand, ...removedTags])
  } else if (!isDeepStrictEqual(repeatedColumns(before), repeatedColumns(row))) {
    throw new Error(
      'An edit changed a repeated column, so EDIT_KEYS must say that it reads content',
    )
  }

  // A comment on places that were already as asked has nothing to explain.
  const comment = edit.occurrences && fields.length === 0 ? undefined : edit.comment
  const history = historyOf(before, row, comment, notes)
  const changed = fields.length > 0 || history.length > 0
  // History counts from the publication, which a server with a faster clock may have made.
  const updated = row.published && row.published > rules.now ? row.published : rules.now
  if (changed)
    Object.assign(row, {
      version: before.version + 1,
      updated,
      past: pastOfIssue(before, row, rules.today),
    })
  const isRetagged = !text && fields.includes('tags')
  return {
    edit,
    before,
    row,
    oldText: old.text,
    text,
    writes,
    fields,
    history,
    changed,
    isRetagged,
    removedTags,
    acceptances,
  }
}

export type AppliedEdit = ReturnType<typeof applyEdit>
