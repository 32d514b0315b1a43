// Chooses what a count reads: the rollup or the text index where it has every field that is asked
// about, or else the issues.
import { filterLayers, type IssueFilter } from '@drydock/contracts'
import type { IssueAccess } from '../../../../access/issue-access.ts'
import { allOf, sql, type Sql } from '../../../../platform/database/sql.ts'
import { ISSUES } from '../../relation/index.ts'
import { rollupSql } from '../../rollups/index.ts'
import { compileFilter, fieldsIn, type FilterContext } from './compile-filter.ts'
import type { GroupBy } from './fields.ts'
import { allTextHits, hasWords } from './search.ts'

/** A count is `SELECT sum(weight) FROM from WHERE where`. */
export interface Counting {
  /** A relation aliased `i`. */
  from: Sql
  where: Sql
  /** How many issues a row stands for. In the rollup, a group can add up to none. */
  weight: Sql
}

const ROLLED_UP = new Set<string>([
  'status',
  'totalScore',
  'slaState',
  'overdue',
  'isCompleted',
  'projectID',
  'project',
  'groups',
  'within',
] satisfies (keyof IssueFilter)[])

export const isRolledUp = (filters: IssueFilter[], fields: GroupBy[]) =>
  [...fields, ...filters.flatMap(filterLayers).flatMap(fieldsIn)].every(
    (field) => typeof field === 'string' && ROLLED_UP.has(field),
  ) && filters.every(({ draft }) => !draft)

export const totalOf = ({ from, where, weight }: Counting) =>
  sql`(SELECT coalesce(sum(${weight}), 0)::int FROM ${from} WHERE ${where})`

export const countingRollup = (access: IssueAccess, matching: Sql): Counting => ({
  from: sql`${rollupSql('counts', access)} i`,
  where: matching,
  weight: sql`i.count`,
})

const BESIDE_TEXT = new Set<string>([
  'q',
  'totalScore',
  'projectID',
  'project',
  'groups',
] satisfies (keyof IssueFilter)[])

/** Whether a search can be answered from the text's own rows. Reading an issue for each hit takes twice as long. */
export const isPlainSearch = (filter: IssueFilter) =>
  hasWords(filter) && fieldsIn(filter).every((field) => BESIDE_TEXT.has(field))

export const countingTextHits = (
  { q = '', ...others }: IssueFilter,
  filterContext: FilterContext,
): Counting => ({
  from: sql`${allTextHits(q, filterContext.access)} i`,
  where: allOf([filterContext.access.visible, compileFilter(others, filterContext)]),
  weight: sql`1`,
})

export const countingIssues = (access: IssueAccess, matching: Sql): Counting => ({
  from: sql`${ISSUES} i`,
  where: allOf([access.visible, matching]),
  weight: sql`1`,
})
