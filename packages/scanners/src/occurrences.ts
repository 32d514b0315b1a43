import { hash } from './hash.ts'

/**
 * Numbers results that look alike and differ only in `place`, in the order of the report. That tells
 * them apart without line numbers, which move. An exact duplicate gets the same number again.
 */
export function createOccurrenceCounter() {
  const countByLook = new Map<string, number>()
  const occurrenceByPlace = new Map<string, number>()

  return (look: string[], place: unknown): (string | number)[] => {
    const lookKey = hash(look)
    const placeKey = hash([lookKey, place])
    let occurrence = occurrenceByPlace.get(placeKey)
    if (occurrence === undefined) {
      occurrence = countByLook.get(lookKey) ?? 0
      countByLook.set(lookKey, occurrence + 1)
      occurrenceByPlace.set(placeKey, occurrence)
    }
    return [...look, occurrence]
  }
}
