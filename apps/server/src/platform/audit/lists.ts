// Keeps the record of a bulk change small.

/** A record holds so many entries of a list. */
export const MOST_LISTED = 100

/** Cuts the lists at any depth, but for those in the `whole` fields, and counts what each field has lost. */
export function cutLists(details: object, most: number, whole: string[] = []) {
  const omitted: Record<string, number> = {}
  function cut(field: string, value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value
    if (!Array.isArray(value)) return cutFields(value)
    const kept = whole.includes(field) ? value : value.slice(0, most)
    if (kept.length < value.length)
      omitted[field] = (omitted[field] ?? 0) + value.length - kept.length
    return kept.map((entry) => cut(field, entry))
  }
  const cutFields = (fields: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, cut(field, value)]))
  return { details: cutFields(details), omitted }
}

/** "1-3, 7" for 1, 2, 3 and 7. */
export function asRanges(numbers: number[]): string {
  const ranges: [first: number, last: number][] = []
  for (const number of Int32Array.from(numbers).toSorted()) {
    const range = ranges.at(-1)
    if (range?.[1] === number - 1) range[1] = number
    else ranges.push([number, number])
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ')
}
