// Decides what one finding of a scan means for the issues that its source already has.
import { RETEST_REQUIRED, type Status } from '@drydock/contracts'
import type { Finding, Traits } from '@drydock/scanners'
import { distinct, groupBy } from '../../../../platform/collections.ts'
import {
  stateOf,
  type NewOccurrence,
  type OccurrenceRow,
  type ScannedIssue,
} from '../../../issues/core/index.ts'
import { matchPlaces } from '../matching/match-places.ts'
import { planAbsentPlaces, type Absence } from './absent-places.ts'
import { newIssueFrom } from './issue-text.ts'
import type { ImportPlan } from './plan.ts'
import {
  createPlaceAdder,
  newOccurrenceFrom,
  planKnownPlace,
  type Sighting,
} from './reported-places.ts'

export interface MatchedFinding {
  finding: Finding
  /** The one under which it is stored, or will be. */
  fingerprint: string
  rows: OccurrenceRow[]
  isHeld: Absence['isHeld']
  /** The issue of a dismissed finding that it looks like. */
  besideId: string | undefined
}

/** A row that says "fixed" or "accepted" is no evidence that the fault is still there. */
const reportsAsOpen = (stated: Status | undefined) =>
  !stated || (stated.resolution === null && stated.name !== RETEST_REQUIRED)

/** Null where the stored fingerprint says it all. */
function traitsToStore({ finding, fingerprint: storedAs, rows }: MatchedFinding): Traits | null {
  const { look = finding.fingerprint, aliases: given = [], content = {} } = finding.traits ?? {}
  // An advisory's other ids hold for good, while a mark in code may follow its line.
  const earlier = finding.traits?.look ? [] : rows.flatMap(({ traits }) => traits?.aliases ?? [])
  const aliases = distinct([...earlier, ...given])
  const stored = {
    ...(look !== storedAs && { look }),
    ...(aliases.length > 0 && { aliases }),
    ...(Object.keys(content).length > 0 && { content }),
  }
  return Object.keys(stored).length > 0 ? stored : null
}

/** Release 0.1.0 kept the targets of an unnamed source together. Each takes only the issues that show its places. */
function ownRows({ setting }: ImportPlan, { finding, rows }: MatchedFinding): OccurrenceRow[] {
  if (setting.isNamed || !setting.target || rows.every(({ target }) => target !== null)) return rows
  const seen = matchPlaces(finding, rows).reported.flatMap((place) => place.rows)
  const ownIds = new Set(seen.map(({ issueId }) => issueId))
  return rows.filter(({ target, issueId }) => target !== null || ownIds.has(issueId))
}

export function planFinding(plan: ImportPlan, matched: MatchedFinding) {
  const { finding, fingerprint, isHeld } = matched
  const { source, format, tools, target, isRepeat, stateOf: carriedStateOf } = plan.setting
  const rows = ownRows(plan, matched)
  const { reported, absent } = matchPlaces(finding, rows)
  const isOpen = reportsAsOpen(carriedStateOf(finding)?.status)
  const tool = finding.tool ?? tools[0]
  const identity = { source, format, tool, target, ruleId: finding.ruleId, fingerprint }
  const addPlace = createPlaceAdder(plan, finding.name, rows)

  const seen: OccurrenceRow[] = []
  const grown = new Set<ScannedIssue>()
  const homeless: NewOccurrence[] = []
  for (const [index, place] of reported.entries()) {
    const traits = index === 0 ? traitsToStore(matched) : null
    const sighting: Sighting = { identity, traits, isOpen }
    const known = place.rows.length > 0 ? planKnownPlace(plan, place, sighting) : []
    for (const row of known) seen.push(row)
    if (known.length > 0 || isRepeat) continue
    plan.counts[place.rows.length > 0 ? 'reopened' : 'created']++
    const occurrence = newOccurrenceFrom(plan, place, sighting)
    const issue = addPlace(occurrence, isOpen)
    if (issue) grown.add(issue)
    else homeless.push(occurrence)
  }

  const isOpenIn = (row: OccurrenceRow) =>
    !row.removed && stateOf(row, plan.issueOf(row)) === 'open'
  const unspoken = planAbsentPlaces(plan, absent, { isHeld, isReported: true }).filter(isOpenIn)
  const partlyCoveredIds = new Set(unspoken.map(({ issueId }) => issueId))
  const openBy = groupBy(seen.filter(isOpenIn), ({ issueId }) => issueId)
  const issues = distinct([...seen.map((row) => plan.issueOf(row)), ...grown])
  for (const issue of issues) {
    plan.see(issue)
    if (isRepeat) continue
    plan.for(issue).reports.push({
      finding,
      isLead: issue.source === source && issue.fingerprint === fingerprint,
      coversPart: issue.merged || partlyCoveredIds.has(issue.id),
      openIds: openBy.get(issue.id)?.map(({ id }) => id) ?? [],
    })
  }

  const main = issues.find(({ resolution }) => resolution !== 'dismissed') ?? issues[0]
  if (homeless.length > 0) {
    const decisionId = rows[0]?.issueId ?? matched.besideId ?? null
    plan.newIssues.push(newIssueFrom(plan.setting, finding, homeless, { fingerprint, decisionId }))
  } else if (main) plan.matchedIds.push(main.id)
  else plan.leftAlone++
}
