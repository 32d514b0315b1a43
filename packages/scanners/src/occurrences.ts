import { hash } from './hash.ts'

/**
 * Numbers results that look alike and differ only in `place`, in the order of the report. That tells
 * them apart without line numbers, which move. An exact duplicate gets the same number again.
 */
export function createOccurrenceCounter() {
  const placesByLook = new Map<string, Map<string, number>>()

  return (look: string[], place: unknown): (string | number)[] => {
    const lookKey = hash(look)
    const places = placesByLook.get(lookKey) ?? new Map<string, number>()
    placesByLook.set(lookKey, places)
    const placeKey = hash([place])
    const occurrence = places.get(placeKey) ?? places.size
    places.set(placeKey, occurrence)
    return [...look, occurrence]
  }
}
