import { filterLayers, SECTIONS, type IssueFilter } from '@drydock/contracts'
import { inProjects, type IssueAccess } from '../../../../access/issue-access.ts'
import {
  allOf,
  anyOf,
  constant,
  containing,
  list,
  sql,
  unionOf,
  type Sql,
} from '../../../../platform/database/sql.ts'
import { showsSectionSql } from '../../custom-fields/index.ts'
import { FIRST_SECTION_LINE } from '../search-text.ts'
import { isHiddenSql } from './fields.ts'
import { numberIn, termsIn, type Term } from './search-terms.ts'

/** The text index is in this many parts, by project, so that a search in one project reads one. */
const SHARDS = 16

export const hasWords = ({ q = '' }: IssueFilter) => termsIn(q).length > 0

export const isSearch = (filter: IssueFilter) => filterLayers(filter).some(hasWords)

/** Conditions that each name one part of the index, since only then does the planner use it. */
function shardsOf(projectIds: string[] | undefined): Sql[] {
  const shards =
    projectIds && projectIds.length < SHARDS
      ? projectIds.map((id) => sql`text_shard(${id}::uuid)`)
      : Array.from({ length: SHARDS }, (_, shard) => sql`${shard}::int`)
  return shards.map((shard) => sql`text_shard(i."projectId") = ${shard}`)
}

const hasWhole = (text: Sql, terms: Term[]) =>
  terms.flatMap(({ whole }) => (whole ? sql`${text} ~ ${whole}` : []))

const hasAll = (text: Sql, terms: Term[]) =>
  terms.map((term) => sql`strpos(${text}, ${term.text}) > 0`)

/** A hit in a hidden section would give its words away. */
function isShownHit(terms: Term[], access: IssueAccess): Sql {
  if (access.hidingProjectIds.length === 0) return sql`TRUE`
  const hides = SECTIONS.map((name) => isHiddenSql(access, showsSectionSql(constant(name))))
  const shown = sql`shown.text`
  return sql`NOT ${anyOf(hides)} OR (
    SELECT ${allOf([...hasAll(shown, terms), ...hasWhole(shown, terms)])} FROM (
      SELECT string_agg(line, chr(10)) AS text FROM string_to_table(i."searchText", chr(10)) WITH ORDINALITY lines (line, place)
      WHERE (ARRAY[${list(hides)}])[place + 1 - ${FIRST_SECTION_LINE}::int] IS NOT TRUE
    ) shown)`
}

/** The conditions on `issue_contents i` of which a search is made. */
function conditionsOf(query: string, access: IssueAccess) {
  const terms = termsIn(query)
  const text = sql`i."searchText"`
  const byIndex = terms.map((term) => sql`${text} LIKE ${containing(term.text)}`)
  return {
    isInReach: access.projectIds ? inProjects(access.projectIds) : sql`TRUE`,
    isIndexedHit: (inShard: Sql) => allOf([sql`i."isIndexed"`, inShard, ...byIndex]),
    isUnindexedHit: allOf([sql`NOT i."isIndexed"`, ...hasAll(text, terms)]),
    isTrueHit: allOf([
      // Wrapped, since the planner would otherwise ask the index about the pattern too, which is slow.
      ...hasWhole(text, terms).map((condition) => sql`(${condition}) IS TRUE`),
      isShownHit(terms, access),
    ]),
  }
}

const HIT_COLUMNS = sql`"issueId" AS id, "projectId", number, draft, "totalScore"`

/** The issues whose text has every term, with the columns that `issue_contents` repeats. */
function textHits(query: string, access: IssueAccess) {
  const { isInReach, isIndexedHit, isUnindexedHit, isTrueHit } = conditionsOf(query, access)
  const isHit = anyOf([isIndexedHit(anyOf(shardsOf(access.projectIds))), isUnindexedHit])
  return sql`(SELECT ${HIT_COLUMNS} FROM issue_contents i WHERE ${allOf([isInReach, isHit, isTrueHit])})`
}

/** The same, for reading them all. In one scan of all parts, each hit would be checked once for every part. */
export function allTextHits(query: string, access: IssueAccess) {
  const shards = shardsOf(access.projectIds)
  if (shards.length < SHARDS) return textHits(query, access)
  const { isInReach, isIndexedHit, isUnindexedHit, isTrueHit } = conditionsOf(query, access)
  const scans = [...shards.map(isIndexedHit), isUnindexedHit].map(
    (isHit) =>
      sql`SELECT ${HIT_COLUMNS}, "searchText" FROM issue_contents i WHERE ${allOf([isInReach, isHit])}`,
  )
  return sql`(SELECT * FROM (${unionOf(scans)} OFFSET 0) i WHERE ${isTrueHit})`
}

/** `#42` finds that issue; otherwise every word and phrase must occur. */
export function matchingText(text: string, access: IssueAccess): Sql {
  const number = numberIn(text)
  if (number) return sql`i.number = ${Number(number)}`
  if (!hasWords({ q: text })) return sql`TRUE`
  return sql`EXISTS (SELECT FROM ${textHits(text, access)} hit WHERE hit.id = i.id)`
}
