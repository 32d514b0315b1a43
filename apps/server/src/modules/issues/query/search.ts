import { filterLayers, type IssueFilter } from '@drydock/contracts'
import { inProjects, type Reach } from '../../../access/reach.ts'
import { allOf, anyOf, containing, sql, type Sql } from '../../../platform/database/sql.ts'

/** The text index is in this many parts, by project, so that a search in one project reads one. */
const SHARDS = 16

const NUMBER = /^#(\d{1,9})$/

const wordsIn = (text: string) =>
  NUMBER.test(text) ? [] : text.toLowerCase().split(/\s+/).filter(Boolean)

export const hasWords = ({ q = '' }: IssueFilter) => wordsIn(q).length > 0

export const isSearch = (filter: IssueFilter) => filterLayers(filter).some(hasWords)

/** The planner uses a part of the index only if the query names it. */
function inShardsOf(projectIds: string[] | undefined): Sql {
  const shards =
    projectIds && projectIds.length < SHARDS
      ? projectIds.map((id) => sql`text_shard(${id}::uuid)`)
      : Array.from({ length: SHARDS }, (_, shard) => sql`${shard}::int`)
  return anyOf(shards.map((shard) => sql`text_shard(i."projectId") = ${shard}`))
}

/** The condition on `issue_contents i` that it has every word. */
function hasText(text: string, { projectIds }: Reach): Sql {
  const words = wordsIn(text)
  const byIndex = words.map((word) => sql`i."searchText" LIKE ${containing(word)}`)
  const byReading = words.map((word) => sql`strpos(i."searchText", ${word}) > 0`)
  return allOf([
    projectIds ? inProjects(projectIds) : sql`TRUE`,
    anyOf([
      allOf([sql`i."isIndexed"`, inShardsOf(projectIds), ...byIndex]),
      allOf([sql`NOT i."isIndexed"`, ...byReading]),
    ]),
  ])
}

/** The issues whose text has every word, with the columns that `issue_contents` repeats. */
export const textHits = (text: string, reach: Reach) => sql`(
  SELECT "issueId" AS id, "projectId", number, draft, "totalScore" FROM issue_contents i WHERE ${hasText(text, reach)}
)`

/** `#42` finds that issue; otherwise every word must occur. */
export function matchingText(text: string, reach: Reach): Sql {
  const number = NUMBER.exec(text)?.[1]
  if (number) return sql`i.number = ${Number(number)}`
  if (!hasWords({ q: text })) return sql`TRUE`
  return sql`EXISTS (SELECT FROM ${textHits(text, reach)} hit WHERE hit.id = i.id)`
}
