// Decides what it means that a scan reports a finding at a place.
import { dayOf } from '@drydock/contracts'
import { isDeepStrictEqual } from 'node:util'
import type { ScannedAsset, Traits } from '@drydock/scanners'
import { groupBy } from '../../../../platform/collections.ts'
import {
  holdsAsset,
  hostColumnOf,
  stateOf,
  type NewOccurrence,
  type OccurrenceRow,
  type OccurrenceUpdate,
  type ScanIdentity,
  type ScannedIssue,
} from '../../../issues/core/index.ts'
import { NO_PLACE, type ReportedPlace } from '../matching/match-places.ts'
import type { ImportPlan } from './plan.ts'

/** What all places of one finding have in common. */
export type FindingIdentity = Omit<ScanIdentity, 'key' | 'needs' | 'traits'>

export interface Sighting {
  identity: FindingIdentity
  /** Stored with one place only, since they may be as many as the places. */
  traits: Traits | null
  /** False for a spreadsheet's row that says it is fixed or accepted. */
  isOpen: boolean
}

const dismissScopeOf = (row: OccurrenceRow, issue: ScannedIssue) =>
  row.resolution ? row.dismissScope : issue.dismissScope

/** A late scan counts only where no later one has spoken. */
function isLatestWord({ setting }: ImportPlan, { lastSeen, missingSince }: OccurrenceRow) {
  return !setting.isLate || setting.at.getTime() > Date.parse(missingSince ?? lastSeen)
}

function wasRetiredBefore(plan: ImportPlan, row: OccurrenceRow) {
  const issue = plan.issueOf(row)
  if (row.removed || dismissScopeOf(row, issue) !== 'retired') return false
  const day = row.completedDay ?? (issue.completedDay && dayOf(issue.completedDay))
  return day !== null && day <= plan.setting.day
}

function updateOf(
  row: OccurrenceRow,
  asset: ScannedAsset,
  { identity: { format, tool, target }, traits }: Sighting,
  isMain: boolean,
): OccurrenceUpdate | undefined {
  const { key, needs } = asset
  const update: OccurrenceUpdate = { id: row.id }
  if (row.notScanned || row.missingSince !== null)
    Object.assign(update, { notScanned: false, missingSince: null })
  if (row.target !== target || row.tool !== tool || row.format !== format)
    Object.assign(update, { format, tool, target })
  if (isMain && !isDeepStrictEqual(row.traits, traits)) update.traits = traits
  if (isMain && key !== NO_PLACE.key) {
    if (row.key !== key) update.key = key
    if (needs !== undefined && row.needs !== needs) update.needs = needs
    if (!row.edited && !row.removed && !holdsAsset(row, asset)) update.asset = asset
  }
  return Object.keys(update).length > 1 ? update : undefined
}

/** A place that is stored anew keeps the clock of the one that it was. */
export function newOccurrenceFrom(
  { seenAt, setting }: ImportPlan,
  { asset, rows: [earlier] }: ReportedPlace,
  { identity, traits }: Sighting,
): NewOccurrence {
  const { source, format, tool, target, ruleId, fingerprint } = identity
  return {
    asset,
    source,
    format,
    tool,
    target,
    ruleId,
    fingerprint,
    traits,
    importId: setting.importId,
    key: asset.key,
    needs: asset.needs ?? null,
    firstSeen: earlier?.firstSeen ?? seenAt,
    lastSeen: seenAt,
    slaStart: earlier?.slaStart ?? null,
    sla: earlier?.sla ?? null,
  }
}

/** Returns the rows that the place is now. None, if it needs a new one. */
export function planKnownPlace(
  plan: ImportPlan,
  { asset, rows }: ReportedPlace,
  sighting: Sighting,
) {
  const { isNewScan, isRepeat } = plan.setting
  const stateIn = (row: OccurrenceRow) => stateOf(row, plan.issueOf(row))
  const refutes = (row: OccurrenceRow) => sighting.isOpen && isNewScan && isLatestWord(plan, row)

  let seen = rows.filter((row) => row.removed || stateIn(row) !== 'fixed')
  let back = seen.filter((row) => wasRetiredBefore(plan, row) && refutes(row))
  if (seen.length === 0) {
    if (!rows.every(refutes)) return rows
    // What was fixed before its issue was dismissed is no part of that decision.
    seen = back = rows.filter((row) => plan.issueOf(row).resolution !== 'dismissed').slice(0, 1)
  }
  if (isRepeat) return seen

  const main = seen.find(({ key }) => key === asset.key) ?? seen[0]
  for (const row of seen) {
    const issuePlan = plan.for(plan.issueOf(row))
    plan.unmarked.occurrences.push(row.id)
    if (!isLatestWord(plan, row)) continue
    const update = updateOf(row, asset, sighting, row === main)
    if (update) issuePlan.update.push(update)
    if (back.includes(row)) {
      issuePlan.reopenIds.push(row.id)
      plan.arrive(issuePlan.issue, asset)
    }
    if (sighting.isOpen && !row.removed && (stateIn(row) === 'open' || back.includes(row)))
      issuePlan.isStillThere = true
  }
  plan.counts.reopened += back.length
  return seen
}

/**
 * Gives the function that adds a place to the issue that it belongs in, and returns that issue.
 * `rows` are all that the finding has.
 */
export function createPlaceAdder(plan: ImportPlan, name: string, rows: OccurrenceRow[]) {
  const byHost = groupBy(
    rows.filter(({ removed, host }) => !removed && host !== null),
    ({ host }) => host,
  )
  const liveAmong = (some: OccurrenceRow[]) =>
    some
      .map((row) => plan.issueOf(row))
      .filter(({ resolution }) => resolution !== 'dismissed')
      .reduce<ScannedIssue | undefined>((a, b) => (a && a.number <= b.number ? a : b), undefined)
  const first = liveAmong(rows)
  const homes = new Map<
    string | null,
    { issue: ScannedIssue | undefined; decided?: OccurrenceRow | undefined }
  >()

  function homeOf(host: string | null) {
    const onHost = byHost.get(host) ?? []
    const decided = onHost.find((row) => dismissScopeOf(row, plan.issueOf(row)) === 'hosts')
    // After a split, a host's new port goes to the team that has the host.
    return { decided, issue: decided ? plan.issueOf(decided) : (liveAmong(onHost) ?? first) }
  }

  return (occurrence: NewOccurrence, isOpen: boolean): ScannedIssue | undefined => {
    const host = hostColumnOf(occurrence.asset)
    const { issue, decided } = homes.get(host) ?? homeOf(host)
    homes.set(host, { issue, decided })
    if (!issue) return undefined
    const issuePlan = plan.for(issue)
    const slaStart = occurrence.slaStart ?? (issue.draft ? null : plan.setting.day)
    const timed = { ...occurrence, slaStart, finding: issue.merged ? name : null }
    if (decided?.resolution) {
      const { resolution, completedDay, status, dismissScope, reopenOn, acceptanceId } = decided
      issuePlan.add.push({
        ...timed,
        decision: { resolution, completedDay, status, dismissScope, reopenOn, acceptanceId },
      })
    } else if (decided || !isOpen) {
      issuePlan.add.push({ ...timed, decision: 'issue' })
    } else {
      issuePlan.add.push(timed)
      plan.arrive(issue, occurrence.asset)
      issuePlan.isStillThere = true
    }
    return issue
  }
}
