// What an edit does to an issue's scores, status and deadline. Pure: nothing here touches the database.
import { dayIn, dayOf, LIMITS, noonIn, totalScoreOf, type Day } from '@drydock/contracts'
import { distinct } from '../../../../platform/collections.ts'
import { conflict, invalidField } from '../../../../platform/errors.ts'
import { isAccepting, UNRECORDED } from '../acceptances/unrecorded.ts'
import type { ColumnsSetBy } from '../fields.ts'
import type { IssueEdit, IssueRow } from '../model.ts'
import { rank, type Threats } from '../priority/rank.ts'
import { changesDays, deadlineFrom, movedDeadline, type Urgency } from './allowed-days.ts'
import type { ProjectRules } from './project-rules.ts'

/** Null is a value here; only undefined keeps the old one. */
const given = <Value>(value: Value | undefined, old: Value) => (value === undefined ? old : value)

const dateOf = (day: Day | null) => (day === null ? null : new Date(day))

function scoresAfter(row: IssueRow, edit: IssueEdit) {
  const inputs = {
    givenScore: given(edit.totalScore, row.givenScore),
    criticalityScore: given(edit.criticalityScore, row.criticalityScore),
    probabilityScore: given(edit.probabilityScore, row.probabilityScore),
    cvssScore: given(edit.cvssScore, row.cvssScore),
  }
  return {
    cvssVector: given(edit.cvssVector, row.cvssVector),
    totalScore: totalScoreOf(inputs),
    ...inputs,
  }
}

function publicationAfter(row: IssueRow, { draft = row.draft }: IssueEdit, { now }: ProjectRules) {
  if (draft && !row.draft) throw conflict('A published issue cannot become a draft again.')
  return { draft, published: row.published ?? (draft ? null : now) }
}

function statusAfter(
  row: IssueRow,
  { status: name = row.status, completedOn }: IssueEdit,
  { statuses, now, today, timezone }: ProjectRules,
) {
  const status = statuses.find((known) => known.name === name)
  if (!status) {
    throw invalidField('status', 'This project has no status "{name}". It has: {names}.', {
      name,
      names: statuses.map((known) => known.name).join(', '),
    })
  }
  const { resolution } = status
  if (resolution && completedOn && completedOn < today) {
    const noon = noonIn(timezone, completedOn)
    const completed = noon < now ? noon : now
    return { status: name, resolution, completed, completedDay: dateOf(completedOn) }
  }
  const isSame = resolution === row.resolution
  return {
    status: name,
    resolution,
    completed: isSame ? row.completed : resolution && now,
    completedDay: isSame ? row.completedDay : resolution && dateOf(today),
  }
}

function reopeningAfter(
  before: IssueRow,
  after: Pick<IssueRow, 'status' | 'resolution'>,
  { reopenOn }: IssueEdit,
  { today }: ProjectRules,
) {
  const isDismissed = after.resolution === 'dismissed'
  if (reopenOn === undefined)
    return isDismissed && after.status === before.status ? before.reopenOn : null
  if (reopenOn !== null && !isDismissed)
    throw invalidField(
      'reopenOn',
      'Only a dismissed issue, such as an accepted risk, can have an end date.',
    )
  if (reopenOn !== null && reopenOn <= today)
    throw invalidField('reopenOn', 'The end date must be after today.')
  return dateOf(reopenOn)
}

function dismissScopeAfter(
  before: IssueRow,
  after: Pick<IssueRow, 'status' | 'resolution'>,
  { dismissScope }: IssueEdit,
) {
  const isDismissed = after.resolution === 'dismissed'
  if (dismissScope === undefined)
    return isDismissed && after.status === before.status ? before.dismissScope : null
  if (!isDismissed) throw invalidField('dismissScope', 'Only a dismissal has a scope.')
  return dismissScope === 'places' ? null : dismissScope
}

/** Any other terms are another decision. */
function acceptanceAfter(
  before: IssueRow,
  after: Pick<IssueRow, 'status' | 'resolution' | 'reopenOn' | 'dismissScope'>,
  { acceptanceId }: IssueEdit,
  rules: ProjectRules,
) {
  if (after.resolution !== 'dismissed') return null
  if (acceptanceId !== undefined) return acceptanceId
  const isSame =
    after.status === before.status &&
    after.dismissScope === before.dismissScope &&
    after.reopenOn?.getTime() === before.reopenOn?.getTime()
  if (isSame) return before.acceptanceId
  return isAccepting(after, rules) ? UNRECORDED : null
}

function tagsAfter(row: IssueRow, edit: IssueEdit) {
  if (!edit.tags && !edit.addTags && !edit.removeTags) return row.tags
  const { tags = row.tags, addTags = [], removeTags = [] } = edit
  const after = distinct([...tags, ...addTags]).filter((tag) => !removeTags.includes(tag))
  if (addTags.length > 0 && after.length > LIMITS.tags) {
    throw invalidField('addTags', 'Issue #{number} would have more than {max} tags.', {
      number: row.number,
      max: LIMITS.tags,
    })
  }
  return after
}

function discoveryAfter(
  row: IssueRow,
  { discoveredAt }: IssueEdit,
  { timezone, today }: ProjectRules,
): Date | null {
  if (!discoveredAt) return discoveredAt === undefined ? row.discoveredAt : null
  const day = discoveredAt.includes('T') ? dayIn(timezone, new Date(discoveredAt)) : discoveredAt
  if (day > today)
    throw invalidField('discoveredAt', 'The day of discovery cannot be in the future.')
  if (!(day >= '1970' && day.length === today.length))
    throw invalidField('discoveredAt', 'The year must be 1970 or later.')
  return dateOf(day)
}

type DeadlineBasis = Urgency & Pick<IssueRow, 'published' | 'discoveredAt' | 'resolution'>

function clockStartAfter(
  before: IssueRow,
  after: DeadlineBasis,
  edit: IssueEdit,
  rules: ProjectRules,
): Date | null {
  if (!after.published) return null
  if (edit.slaRecalculate) return dateOf(rules.today)
  const sameDiscovery = after.discoveredAt?.getTime() === before.discoveredAt?.getTime()
  if (before.slaStart && sameDiscovery) return before.slaStart
  return after.discoveredAt ?? dateOf(dayIn(rules.timezone, after.published))
}

function deadlineAfter(
  before: IssueRow,
  after: DeadlineBasis,
  edit: IssueEdit,
  rules: ProjectRules,
) {
  const slaStart = clockStartAfter(before, after, edit, rules)
  if (edit.sla !== undefined && !edit.slaRecalculate)
    return { slaStart, sla: dateOf(edit.sla), slaManualSet: true }

  const isSameStart = slaStart?.getTime() === before.slaStart?.getTime()
  const basisChanged = edit.slaDaysChanged || changesDays(before, after, rules) || !isSameStart
  const isSettled =
    before.resolution !== null && after.resolution !== null && before.slaStart !== null
  if (!edit.slaRecalculate && (before.slaManualSet || isSettled || !basisChanged))
    return { slaStart, sla: before.sla, slaManualSet: before.slaManualSet }

  if (!slaStart) return { slaStart, sla: null, slaManualSet: false }
  const clock = { slaStart: dayOf(slaStart), sla: before.sla && dayOf(before.sla) }
  const sla =
    isSameStart && !edit.slaRecalculate
      ? movedDeadline(clock, { before, after, edit }, rules)
      : deadlineFrom(clock.slaStart, after, rules)
  return { slaStart, sla: dateOf(sla), slaManualSet: false }
}

/** Known only to an edit that has read the occurrences. Any other leaves the priority as it is. */
export type Risk = Pick<Threats, 'facts'> & Pick<IssueRow, 'cves' | 'exposure' | 'reportedKev'>

function rankingAfter(
  before: IssueRow,
  { cvssVector, totalScore }: Pick<IssueRow, 'cvssVector' | 'totalScore'>,
  risk: Risk | undefined,
): ColumnsSetBy<'ranking'> {
  const { cves, exposure, reportedKev } = risk ?? before
  const { priority, kev } = risk
    ? rank({ cves, exposure, reportedKev, cvssVector, totalScore }, risk.facts)
    : before
  return { cves, exposure, priority, kev }
}

/** The row is written out in full: a bulk change makes these by the thousand, and copying one is ten times slower. */
export function editRow(
  before: IssueRow,
  edit: IssueEdit,
  rules: ProjectRules,
  risk?: Risk,
): IssueRow {
  const scores = scoresAfter(before, edit)
  const tags = tagsAfter(before, edit)
  const discoveredAt = discoveryAfter(before, edit, rules)
  const { cves, exposure, priority, kev } = rankingAfter(before, scores, risk)
  const { draft, published } = publicationAfter(before, edit, rules)
  const state = statusAfter(before, edit, rules)
  const { status, resolution } = state
  const reopenOn = reopeningAfter(before, state, edit, rules)
  const dismissScope = dismissScopeAfter(before, state, edit)
  const { totalScore } = scores
  const basis = { totalScore, priority, kev, published, discoveredAt, resolution }
  const deadline = deadlineAfter(before, basis, edit, rules)
  return {
    name: edit.name ?? before.name,
    tags,
    draft,
    published,
    status,
    resolution,
    completed: state.completed,
    completedDay: state.completedDay,
    reopenOn,
    dismissScope,
    acceptanceId: acceptanceAfter(
      before,
      { status, resolution, reopenOn, dismissScope },
      edit,
      rules,
    ),
    totalScore,
    givenScore: scores.givenScore,
    criticalityScore: scores.criticalityScore,
    probabilityScore: scores.probabilityScore,
    cvssScore: scores.cvssScore,
    cvssVector: scores.cvssVector,
    discoveredAt,
    slaStart: deadline.slaStart,
    sla: deadline.sla,
    slaManualSet: deadline.slaManualSet,

    priority,
    kev,
    exposure,
    cves,

    // Other steps set the rest.
    assetCount: before.assetCount,
    firstAsset: before.firstAsset,
    ips: before.ips,
    hostnames: before.hostnames,
    ports: before.ports,
    components: before.components,
    fixedCount: before.fixedCount,
    dismissedCount: before.dismissedCount,
    notScannedSince: before.notScannedSince,
    notReportedSince: before.notReportedSince,
    customValues: before.customValues,
    source: before.source,
    ruleId: before.ruleId,
    fingerprint: before.fingerprint,
    scanDigest: before.scanDigest,
    reportedKev: before.reportedKev,
    reportedEpss: before.reportedEpss,
    firstSeen: before.firstSeen,
    lastSeen: before.lastSeen,
    merged: before.merged,
    decisionId: before.decisionId,
    id: before.id,
    projectId: before.projectId,
    number: before.number,
    authorId: before.authorId,
    created: before.created,
    updated: before.updated,
    version: before.version,
    previousId: before.previousId,
    review: before.review,
    importId: before.importId,
    past: before.past,
  }
}
