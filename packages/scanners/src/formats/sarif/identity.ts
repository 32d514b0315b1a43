import { assetLabel } from '@drydock/contracts'
import type { ScannedAsset } from '../../types.ts'
import { fileOf } from './locations.ts'
import type { Message, Result } from './schema.ts'

/** What Semgrep puts in place of a fingerprint or a snippet for anonymous users. */
const PLACEHOLDER = 'requires login'

function fingerprintsIn(bag: Record<string, unknown> | undefined): string | undefined {
  const entries = Object.entries(bag ?? {}).filter(([, value]) => value && value !== PLACEHOLDER)
  return entries.length > 0
    ? JSON.stringify(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : undefined
}

/**
 * Tells results apart without their line numbers, which move. Results that differ in nothing but
 * their place in one file are numbered in the order of the report.
 */
export function createIdentifier() {
  const placesByLook = new Map<string, Map<string, number>>()

  return (
    tool: string,
    ruleId: string,
    result: Result,
    message: Message,
    assets: ScannedAsset[],
  ) => {
    const whole = fingerprintsIn(result.fingerprints)
    if (whole) return ['sarif', tool, ruleId, whole]

    const [first] = assets
    const snippet =
      first?.evidence === PLACEHOLDER ? undefined : first?.evidence?.replace(/\s+/g, ' ')
    const mark =
      fingerprintsIn(result.partialFingerprints) ??
      snippet ??
      message.text ??
      message.markdown ??
      ''
    const look = ['sarif', tool, ruleId, first ? fileOf(first) : '', mark]

    const key = JSON.stringify(look)
    const places = placesByLook.get(key) ?? new Map<string, number>()
    placesByLook.set(key, places)
    const place = JSON.stringify([assets.map(assetLabel), message.text])
    const occurrence = places.get(place) ?? places.size
    places.set(place, occurrence)
    return [...look, occurrence]
  }
}
