import type { Finding } from '@drydock/scanners'
import { slicesByWeight } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { forEachGivingWay, mapGivingWay } from '../../../platform/give-way.ts'
import { sideBySide } from '../../../platform/side-by-side.ts'
import type { OccurrenceRow } from '../../issues/core/index.ts'
import { adoptedFingerprints, createAdopter } from './adoption/adopt.ts'
import { readDiscarded } from './discarded/leave-out.ts'
import { countPlaces, loadPlaces, readKnownFindings, type KnownFinding } from './known-findings.ts'
import { matchFindings } from './matching/match-findings.ts'
import {
  sketchScanned,
  sketchStored,
  type ScannedSketch,
  type StoredSketch,
} from './matching/sketch.ts'
import { planAbsentPlaces } from './plan/absent-places.ts'
import { planFinding } from './plan/plan-finding.ts'
import { ImportPlan, type ImportSetting } from './plan/plan.ts'
import type { BatchedScan } from './spool.ts'
import { createPlanStore } from './store-plan.ts'

/** So many stored places are held in memory at once, unless one finding has more. */
const PLACES_AT_ONCE = 20_000

/** Lookalikes are told by their neighbours, so this reads the whole scan once before anything is planned. */
async function matchScan(
  scan: BatchedScan,
  known: Map<string, KnownFinding>,
  discarded: StoredSketch[],
) {
  const stored = [
    ...(await mapGivingWay(known.values(), sketchStored)),
    ...discarded.filter(({ fingerprint }) => !known.has(fingerprint)),
  ]
  const scanned = new Map<string, ScannedSketch>()
  const withMark = stored.some(({ isUnseen }) => isUnseen)
  if (stored.length > 0) {
    for (const skipped of scan.skippedFindings)
      scanned.set(skipped.fingerprint, sketchScanned(skipped, withMark))
    for await (const findings of scan.batches())
      for (const finding of findings)
        scanned.set(finding.fingerprint, sketchScanned(finding, withMark))
  }
  return matchFindings({ stored, scanned: [...scanned.values()] })
}

/** Stores a scan's findings a batch at a time, and then deals with those that it does not report. */
export async function applyScan(ctx: Context, scan: BatchedScan, setting: ImportSetting) {
  const { issues, findings: known } = await readKnownFindings(ctx, setting)
  const discarded = await readDiscarded(ctx, setting)
  const { storedAs, unsure, beside } = await matchScan(scan, known, discarded.sketches)
  const identityOf = ({ fingerprint }: Pick<Finding, 'fingerprint'>) =>
    storedAs.get(fingerprint) ?? fingerprint
  const knownOf = (finding: Finding) => known.get(identityOf(finding))
  const skippedKeys = new Map(
    scan.skippedFindings.map((each) => [
      identityOf(each),
      new Set(each.assets.map(({ key }) => key)),
    ]),
  )
  const plan = new ImportPlan(setting, issues)
  const { store, markSightings, outcomes } = createPlanStore(ctx, plan)
  const adopter = await createAdopter(ctx, plan, scan, (finding) => !knownOf(finding))
  const handedOver = await adoptedFingerprints(ctx, setting)
  let handedOverCount = 0
  let discardedCount = 0

  const unreported = new Map(known)

  function planScanned(scanned: Finding, places: Map<string | null, OccurrenceRow[]>) {
    const fingerprint = identityOf(scanned)
    const finding = discarded.withoutDiscarded(scanned, fingerprint, places.get(fingerprint))
    if (!finding) {
      discardedCount++
      return
    }
    unreported.delete(fingerprint)
    if (handedOver.has(fingerprint)) {
      handedOverCount++
      return
    }
    planFinding(plan, {
      finding,
      fingerprint,
      rows: places.get(fingerprint) ?? adopter.take(finding, fingerprint),
      isHeld: ({ key }: OccurrenceRow) => skippedKeys.get(fingerprint)?.has(key ?? '') ?? false,
      besideId: known.get(beside.get(finding.fingerprint) ?? '')?.parts[0].issueId,
    })
  }

  for await (const batch of scan.batches()) {
    for (const findings of slicesByWeight(batch, PLACES_AT_ONCE, (each) =>
      countPlaces(knownOf(each)),
    )) {
      const places = await loadPlaces(
        ctx,
        setting,
        findings.flatMap((each) => knownOf(each) ?? []),
      )
      await adopter.load(findings)
      await discarded.load(findings.map(identityOf))
      await sideBySide(
        markSightings(),
        forEachGivingWay(findings, (scanned) => planScanned(scanned, places)),
      )
      await store(places)
    }
  }
  await markSightings()

  const unfixed = [...unreported.values()].filter(({ state }) => state !== 'fixed')
  for (const findings of slicesByWeight(unfixed, PLACES_AT_ONCE, countPlaces)) {
    const places = await loadPlaces(ctx, setting, findings)
    for (const { fingerprint } of findings) {
      const isHeld = () => unsure.has(fingerprint) || skippedKeys.has(fingerprint)
      planAbsentPlaces(plan, places.get(fingerprint) ?? [], { isHeld, isReported: false })
    }
    await store(places)
  }
  await store(new Map(), { isLast: true })

  plan.leftAlone += handedOverCount + discardedCount
  if (!setting.isLate) await discarded.recordSightings()
  const { counts: occurrences, arrivals } = plan
  return {
    ...(await outcomes()),
    seenIds: [...plan.seenIds],
    occurrences,
    arrivals,
    adopter,
    handedOverCount,
    discardedCount,
  }
}
