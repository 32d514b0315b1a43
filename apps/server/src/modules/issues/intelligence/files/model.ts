import { Cve, LIMITS, phrase, PhrasedError, type FeedKind, type Phrase } from '@drydock/contracts'
import { slices } from '../../../../platform/collections.ts'

/** A feed's file, read to its end. */
export interface FeedFile {
  kind: FeedKind
  /** An instant, or a day where the file says no more. Undefined where it has no date. */
  date: string | undefined
  count: number
  /** Whether the file itself shows that nothing is missing. */
  isProvablyWhole: boolean
  /** JSON lists of rows for the database. As text, they pass to the server without holding it up. */
  batches: string[]
}

export class FeedError extends PhrasedError {}

export const cutShort = () =>
  new FeedError('The file is cut short or damaged. Download or copy it again.')

export const unknownFeed = () =>
  new FeedError(
    "This is not the KEV catalogue (JSON or CSV), an EPSS file (CSV) or CISA's assessments (CVE records, alone or in a ZIP).",
  )

export const malformed = (place: string | Phrase) =>
  new FeedError(phrase('The file is malformed at {place}.', { place }))

export function cveAt(text: unknown, place: string | Phrase): string {
  const { data } = Cve.safeParse(text)
  if (!data) throw malformed(place)
  return data
}

const BATCH = 10_000

/** `rows` has one for each CVE. */
export function feedContentOf(rows: Map<string, object>): Pick<FeedFile, 'count' | 'batches'> {
  if (rows.size === 0) throw new FeedError('The file has no entries.')
  if (rows.size > LIMITS.feedEntries)
    throw new FeedError(
      phrase('The file has more than {most, number} entries.', { most: LIMITS.feedEntries }),
    )
  const all = Array.from(rows, ([cve, row]) => ({ cve, ...row }))
  return {
    count: all.length,
    batches: Array.from(slices(all, BATCH), (some) => JSON.stringify(some)),
  }
}
