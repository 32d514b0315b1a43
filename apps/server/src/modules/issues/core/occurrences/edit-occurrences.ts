// What an edit does to an issue's occurrences, and so to its status. Pure: nothing here touches the database.
import { ACCEPTED_RISK, dayOf, FIX_CONFIRMED, FIX_UNCONFIRMED, NEW_ISSUE } from '@drydock/contracts'
import { conflict, invalidField } from '../../../../platform/errors.ts'
import { newId } from '../../../../platform/ids.ts'
import { isAccepting, UNRECORDED } from '../acceptances/unrecorded.ts'
import type { ProjectRules } from '../commands/project-rules.ts'
import type { IssueEdit, IssueRow } from '../model.ts'
import type {
  Decision,
  NewOccurrence,
  OccurrenceEdit,
  OccurrenceRow,
  OccurrenceUpdate,
  StateChange,
} from './model.ts'
import { assetColumns, decisionOf, detached, followsIssue, UNDECIDED } from './rows.ts'

function dismissingStatus(name: string | undefined, { statuses }: ProjectRules): string {
  const names = statuses.flatMap((status) => (status.resolution === 'dismissed' ? status.name : []))
  const chosen = name ?? (names.includes(ACCEPTED_RISK) ? ACCEPTED_RISK : names[0])
  if (chosen === undefined)
    throw conflict('This project has no status that dismisses an issue. Its owner can add one.')
  if (!names.includes(chosen))
    throw invalidField('status', 'The statuses that dismiss an issue here are: {names}.', {
      names: names.join(', '),
    })
  return chosen
}

function decisionFor(change: StateChange, rules: ProjectRules): Decision {
  const { state, day: completedDay = rules.today, reopenOn = null, dismissScope } = change
  if (state === 'open') return UNDECIDED
  if (state === 'fixed') return { ...UNDECIDED, resolution: 'fixed', completedDay }
  if (reopenOn !== null && reopenOn <= rules.today)
    throw invalidField('reopenOn', 'The end date must be after today.')
  const status = dismissingStatus(change.status, rules)
  return {
    resolution: 'dismissed',
    completedDay,
    status,
    dismissScope: dismissScope === 'places' ? null : (dismissScope ?? null),
    reopenOn,
    acceptanceId:
      change.acceptanceId ?? (isAccepting({ status, dismissScope }, rules) ? UNRECORDED : null),
  }
}

/** The day is left out, so that deciding the same again changes nothing. */
const isDecided = (row: Decision, decision: Decision) =>
  row.resolution === decision.resolution &&
  row.status === decision.status &&
  row.dismissScope === decision.dismissScope &&
  row.reopenOn === decision.reopenOn &&
  (decision.acceptanceId === UNRECORDED || row.acceptanceId === decision.acceptanceId)

function updated(row: OccurrenceRow, { asset, showAsIs, ...columns }: OccurrenceUpdate) {
  const next = { ...row, ...columns, ...(asset && assetColumns(asset)) }
  if (showAsIs !== undefined && showAsIs !== (next.asset.showAsIs ?? false))
    next.asset = { ...next.asset, showAsIs: showAsIs || undefined }
  return next
}

/** Written out in full: a scan makes these by the hundred thousand, and copying objects is several times slower. */
function created(given: NewOccurrence, issue: IssueRow, id: string, now: string): OccurrenceRow {
  const decision = given.decision === 'issue' ? decisionOf(issue) : (given.decision ?? UNDECIDED)
  const { asset, host, evidence, evidenceHash, evidenceLength } = assetColumns(given.asset)
  return {
    id,
    issueId: issue.id,
    projectId: issue.projectId,
    position: 0,
    asset,
    host,
    evidence,
    evidenceHash,
    evidenceLength,
    edited: false,
    removed: false,
    resolution: decision.resolution,
    completedDay: decision.completedDay,
    status: decision.status,
    dismissScope: decision.dismissScope,
    reopenOn: decision.reopenOn,
    acceptanceId: decision.acceptanceId,
    slaStart: given.slaStart ?? null,
    sla: given.sla ?? null,
    past: null,
    firstSeen: given.firstSeen ?? now,
    lastSeen: given.lastSeen ?? now,
    missingSince: given.missingSince ?? null,
    notScanned: given.notScanned ?? false,
    source: given.source ?? null,
    format: given.format ?? null,
    tool: given.tool ?? null,
    target: given.target ?? null,
    ruleId: given.ruleId ?? null,
    fingerprint: given.fingerprint ?? null,
    traits: given.traits ?? null,
    key: given.key ?? null,
    needs: given.needs ?? null,
    importId: given.importId ?? null,
    finding: given.finding ?? null,
  }
}

/** The edit that gives an issue the state of its last occurrences. */
const completing = ({
  status,
  completedDay,
  dismissScope,
  reopenOn,
  acceptanceId,
}: Decision): IssueEdit => ({
  status: status ?? FIX_CONFIRMED,
  completedOn: completedDay ?? undefined,
  ...(status && { reopenOn, acceptanceId, dismissScope: dismissScope ?? 'places' }),
})

/** Appends the taken and the added ones, unless the edit gives an order. */
function arranged(
  kept: OccurrenceRow[],
  added: OccurrenceRow[],
  { order, take = [] }: OccurrenceEdit,
  { id: issueId, projectId }: IssueRow,
): OccurrenceRow[] {
  const last = kept.at(-1)?.position ?? 0
  const arrivals = [...take.map((row) => ({ ...row, issueId, projectId })), ...added]
  for (const [index, row] of arrivals.entries()) row.position = last + index + 1
  if (!order) return [...kept, ...arrivals]
  const waiting = arrivals.values()
  const positions = new Map(order.map((id, index) => [id ?? waiting.next().value?.id, index + 1]))
  return [...kept, ...arrivals]
    .map((row) => ({ ...row, position: positions.get(row.id) ?? row.position }))
    .toSorted((a, b) => a.position - b.position)
}

export interface EditedOccurrences {
  occurrences: OccurrenceRow[]
  /** What follows for the issue's status. */
  consequence: IssueEdit
}

/**
 * Works on rows that each have their own state. Afterwards the open ones follow the issue, or, if
 * none is open, those that the issue was completed with.
 */
export function editOccurrences(
  stored: OccurrenceRow[],
  issue: IssueRow,
  edit: OccurrenceEdit,
  rules: ProjectRules,
): EditedOccurrences {
  const { add = [], update = [], states = [], remove = [], forget = [] } = edit
  const followerIds = new Set(stored.filter(followsIssue).map(({ id }) => id))
  // An open issue's first place is no later than the issue.
  const isFirst = followerIds.size === 0 && !issue.resolution
  const firstStart = isFirst && issue.slaStart ? dayOf(issue.slaStart) : null
  const now = rules.now.toISOString()
  const added = add.map((given) => {
    const row = created(given, issue, newId(rules.now), now)
    row.slaStart ??= firstStart
    if (given.decision === 'issue') followerIds.add(row.id)
    return row
  })
  const kept = edit.keepsStatus ? stored : detached(stored, issue)
  const all = arranged(kept, added, edit, issue)
  const rows = new Map(all.map((row) => [row.id, row]))
  const change = (id: string, next: (row: OccurrenceRow) => OccurrenceRow) => {
    const row = rows.get(id)
    if (row) rows.set(id, next(row))
  }

  for (const each of update) change(each.id, (row) => updated(row, each))
  for (const id of forget) rows.delete(id)
  for (const id of remove) {
    followerIds.delete(id)
    // The asset goes too, since it may have been removed for what it shows.
    if (rows.get(id)?.key === null) rows.delete(id)
    else change(id, (row) => ({ ...row, ...UNDECIDED, ...assetColumns({}), removed: true }))
  }

  if (edit.keepsStatus) return { occurrences: [...rows.values()], consequence: {} }

  let last: { ids: Set<string>; decision: Decision } | undefined
  for (const each of states) {
    const decision = decisionFor(each, rules)
    const ids = each.ids.filter((id) => {
      const row = rows.get(id)
      return row && !row.removed && !isDecided(row, decision)
    })
    for (const id of ids) {
      followerIds.delete(id)
      change(id, (row) => ({ ...row, ...decision }))
    }
    if (decision.resolution && ids.length > 0) last = { ids: new Set(ids), decision }
  }

  const following = (ids: Set<string>) =>
    [...rows.values()].map((row) => (ids.has(row.id) ? { ...row, ...UNDECIDED } : row))
  if ([...rows.values()].some(followsIssue)) {
    const status = issue.resolution === 'fixed' ? FIX_UNCONFIRMED : NEW_ISSUE
    return { occurrences: [...rows.values()], consequence: issue.resolution ? { status } : {} }
  }
  if (followerIds.size > 0 || !last) return { occurrences: following(followerIds), consequence: {} }
  return { occurrences: following(last.ids), consequence: completing(last.decision) }
}
