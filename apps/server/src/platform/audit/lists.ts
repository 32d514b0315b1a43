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
