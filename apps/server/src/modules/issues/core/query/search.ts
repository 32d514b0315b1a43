import { filterLayers, type IssueFilter } from '@drydock/contracts'
import { inProjects, type IssueAccess } from '../../../../access/issue-access.ts'
import { allOf, anyOf, containing, sql, type Sql } from '../../../../platform/database/sql.ts'
import { showsSectionSql } from '../../custom-fields/index.ts'
import { ISSUES } from '../../relation/index.ts'
import { isHiddenSql } from './fields.ts'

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

const lineCount = (text: Sql) => sql`coalesce(cardinality(string_to_array(${text}, chr(10))), 0)`

/** The search text has the lines of the name, the rule and the description, and then the rest. */
const TEXT_WITHOUT_DESCRIPTION = sql`(
  SELECT array_to_string(lines[:head] || lines[head + ${lineCount(sql`i.data ->> 'description'`)} + 1:], chr(10))
  FROM (
    SELECT string_to_array(i."searchText", chr(10)) AS lines, ${lineCount(sql`name`)} + ${lineCount(sql`"ruleId"`)} AS head
    FROM ${ISSUES} issue WHERE id = i."issueId"
  ) split
)`

/** A hit in a hidden description would give its words away. */
function isShownHit(words: string[], access: IssueAccess): Sql {
  if (access.hidingProjectIds.length === 0) return sql`TRUE`
  const isHidden = isHiddenSql(access, showsSectionSql(sql`'description'`))
  const hasAll = sql`${TEXT_WITHOUT_DESCRIPTION} LIKE ALL(${words.map(containing)}::text[])`
  return sql`NOT (${isHidden}) OR ${hasAll}`
}

/** The condition on `issue_contents i` that it has every word. */
function hasText(text: string, access: IssueAccess): Sql {
  const { projectIds } = access
  const words = wordsIn(text)
  const byIndex = words.map((word) => sql`i."searchText" LIKE ${containing(word)}`)
  const byReading = words.map((word) => sql`strpos(i."searchText", ${word}) > 0`)
  return allOf([
    projectIds ? inProjects(projectIds) : sql`TRUE`,
    anyOf([
      allOf([sql`i."isIndexed"`, inShardsOf(projectIds), ...byIndex]),
      allOf([sql`NOT i."isIndexed"`, ...byReading]),
    ]),
    isShownHit(words, access),
  ])
}

/** The issues whose text has every word, with the columns that `issue_contents` repeats. */
export const textHits = (text: string, access: IssueAccess) => sql`(
  SELECT "issueId" AS id, "projectId", number, draft, "totalScore" FROM issue_contents i WHERE ${hasText(text, access)}
)`

/** `#42` finds that issue; otherwise every word must occur. */
export function matchingText(text: string, access: IssueAccess): Sql {
  const number = NUMBER.exec(text)?.[1]
  if (number) return sql`i.number = ${Number(number)}`
  if (!hasWords({ q: text })) return sql`TRUE`
  return sql`EXISTS (SELECT FROM ${textHits(text, access)} hit WHERE hit.id = i.id)`
}
