import { assetLabel } from '@drydock/contracts'
import { createOccurrenceCounter } from '../../occurrences.ts'
import type { ScannedAsset } from '../../types.ts'
import { fileOf } from './locations.ts'
import type { Message, Result } from './schema.ts'

/** What Semgrep puts in place of a fingerprint or a snippet for anonymous users. */
export const PLACEHOLDER = 'requires login'

function fingerprintsIn(bag: Record<string, unknown> | undefined): string | undefined {
  const entries = Object.entries(bag ?? {}).filter(([, value]) => value && value !== PLACEHOLDER)
  return entries.length > 0
    ? JSON.stringify(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : undefined
}

/** Tells results apart without their line numbers, which move. */
export function createIdentifier() {
  const numbered = createOccurrenceCounter()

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
    return numbered(look, [assets.map(assetLabel), message.text])
  }
}
