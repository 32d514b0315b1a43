// CISA's catalogue of known exploited vulnerabilities. Each file is the whole of it.
import { phrase } from '@drydock/contracts'
import { z } from 'zod'
import { feedContentOf, cveAt, FeedError, malformed, type FeedFile } from './model.ts'
import { readTable, rowNumbered } from './table.ts'

export const Catalogue = z.object({
  catalogVersion: z.string().optional(),
  dateReleased: z.string().optional(),
  count: z.number().optional(),
  vulnerabilities: z.array(z.object({ cveID: z.unknown() })),
})

export function kevOfJson(catalogue: z.output<typeof Catalogue>): FeedFile {
  const { catalogVersion, dateReleased, count, vulnerabilities } = catalogue
  if (count !== undefined && count !== vulnerabilities.length) {
    throw new FeedError(
      phrase('The catalogue says that it has {count, number} entries, but holds {found, number}.', {
        count,
        found: vulnerabilities.length,
      }),
    )
  }
  const date = dateReleased ?? catalogVersion?.replaceAll('.', '-')
  if (date !== undefined && Number.isNaN(Date.parse(date))) throw malformed('dateReleased')
  const cves = vulnerabilities.map(({ cveID }, index) => cveAt(cveID, `vulnerabilities[${index}]`))
  const content = feedContentOf(new Map(cves.map((cve) => [cve, {}])))
  return { kind: 'kev', date, isProvablyWhole: count !== undefined, ...content }
}

/** The CSV has no date of its own, so it counts as of its newest entry. */
export function kevOfCsv(text: string): FeedFile {
  const rows = readTable(text)
  let date = ''
  const cves = rows.map(({ cveid, dateadded = '' }, index) => {
    if (!z.iso.date().safeParse(dateadded).success) throw malformed(rowNumbered(index + 1))
    if (dateadded > date) date = dateadded
    return cveAt(cveid, rowNumbered(index + 1))
  })
  const content = feedContentOf(new Map(cves.map((cve) => [cve, {}])))
  return { kind: 'kev', date, isProvablyWhole: false, ...content }
}
