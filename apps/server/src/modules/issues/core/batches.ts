// One issue may hold a thousand times as much as another, so whatever reads many goes by their bytes.
import { slices, slicesByWeight } from '../../../platform/collections.ts'
import type { Services } from '../../../platform/context.ts'
import { sql } from '../../../platform/database/sql.ts'

const BATCH_BYTES = 8 * 2 ** 20

/** So many are measured by one statement. */
const MEASURED_AT_ONCE = 2_500

/** What an occurrence takes in memory beside its asset and evidence. */
const OCCURRENCE_BYTES = 300

const OCCURRENCES = sql`(
  SELECT coalesce(sum(octet_length(asset::text) + coalesce(octet_length(evidence), 0) + ${OCCURRENCE_BYTES}::int), 0)
  FROM occurrences WHERE "issueId" = i.id)`

const TEXT = sql`(
  SELECT octet_length(data::text) + octet_length("searchText") FROM issue_contents WHERE "issueId" = i.id)`

const ROW = sql`
  octet_length(i.ips::text) + octet_length(i.hostnames::text) + octet_length(i.ports::text)
  + octet_length(i.cves::text) + octet_length(i.components::text) + octet_length(i."customValues"::text)`

/** As text, since what is stored may be compressed a hundredfold. */
const BYTES_OF = {
  row: ROW,
  clocks: sql`${ROW} + ${OCCURRENCES}`,
  text: TEXT,
  content: sql`${TEXT} + ${OCCURRENCES}`,
  shownText: sql`(SELECT octet_length(data::text) FROM issue_contents WHERE "issueId" = i.id) + ${OCCURRENCES}
    + (SELECT coalesce(sum(octet_length(comment)), 0) FROM issue_changes WHERE "issueId" = i.id)`,
}

/** Gives a lookup of the bytes that this part of each issue takes. None of it leaves the database. */
export async function measureIssues(ctx: Services, ids: string[], part: keyof typeof BYTES_OF) {
  const sizes = new Map<string, number>()
  for (const some of slices(ids, MEASURED_AT_ONCE)) {
    const rows = await ctx.sql.query<{ id: string; bytes: number | null }[]>`
      SELECT i.id, (${BYTES_OF[part]})::float8 AS bytes FROM issues i WHERE i.id = ANY(${some}::uuid[])`
    for (const { id, bytes } of rows) sizes.set(id, bytes ?? 0)
  }
  return (id: string) => sizes.get(id) ?? 0
}

/** In order, and each small enough to hold in memory. An item that is larger by itself stands alone. */
export const batchesByBytes = <Item>(items: Item[], bytesOf: (item: Item) => number) =>
  slicesByWeight(items, BATCH_BYTES, bytesOf)
