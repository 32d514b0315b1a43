// Old and new values, as audit records hold them.
import { isDeepStrictEqual } from 'node:util'
import { dayOf, type ValueChange } from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import { groupBy } from '../collections.ts'
import { storable } from '../storable.ts'
import { MOST_LISTED } from './lists.ts'
import { RECORDED_FIELDS } from './recorded-fields.ts'

type Kind = keyof typeof RECORDED_FIELDS
type Values<Of extends Kind> = Record<(typeof RECORDED_FIELDS)[Of][number], unknown>

const LONGEST_TEXT = 1_000
/** Of the ways in which one field has changed, a record keeps the most frequent. */
const MOST_WAYS = 10

/** What differs among the recorded fields. `before` is missing for what has just been set up. */
export function valueChanges<Of extends Kind>(
  kind: Of,
  before: Partial<NoInfer<Values<Of>>> | undefined,
  after: NoInfer<Values<Of>>,
): ValueChange[] {
  const fields: readonly (keyof Values<Of>)[] = RECORDED_FIELDS[kind]
  const changes: ValueChange[] = []
  for (const field of fields) {
    const [from, to] = [before?.[field] ?? null, after[field] ?? null]
    const isStillBlank = from === null && to === ''
    if (from !== to && !isStillBlank && !isDeepStrictEqual(from, to))
      changes.push({ field, from, to })
  }
  return changes
}

function recordable(value: unknown): unknown {
  if (typeof value === 'string') {
    const text = maskCredentials(value)
    return text.length > LONGEST_TEXT ? `${storable(text.slice(0, LONGEST_TEXT))}…` : text
  }
  if (typeof value !== 'object' || value === null) return value
  // Every recorded date is a day.
  if (value instanceof Date) return dayOf(value)
  if (Array.isArray(value)) return value.map(recordable)
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, recordable(inner)]))
}

/** Counts the changes that are alike, so that a bulk change takes a few entries. */
export function summarise(changes: ValueChange[]): ValueChange[] {
  return [...groupBy(changes, ({ field }) => field)].flatMap(([field, ofField]) => {
    const ways = [
      ...groupBy(ofField, ({ of, from, to }) => JSON.stringify([of, from, to])).values(),
    ]
    const most = ofField[0]?.of ? MOST_LISTED : MOST_WAYS
    const frequent = ways.toSorted((a, b) => b.length - a.length).slice(0, most)
    const rest = ofField.length - frequent.reduce((sum, { length }) => sum + length, 0)
    const entries = frequent.map((alike): ValueChange => ({
      field,
      of: alike[0]?.of,
      from: recordable(alike[0]?.from),
      to: recordable(alike[0]?.to),
      count: alike.length > 1 ? alike.length : undefined,
    }))
    return rest > 0 ? [...entries, { field, count: rest }] : entries
  })
}
