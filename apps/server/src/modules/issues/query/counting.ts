// Chooses what a count reads: the rollup where it has every field that is asked about, or else the issues.
import { filterLayers, type IssueFilter } from '@drydock/contracts'
import type { Reach } from '../../../access/reach.ts'
import { allOf, sql, type Sql } from '../../../platform/database/sql.ts'
import { rollupSql } from '../../rollups/index.ts'
import { fieldsIn } from './compile-filter.ts'
import type { GroupBy } from './grouping.ts'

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

export const countingRollup = (reach: Reach, matching: Sql): Counting => ({
  from: sql`${rollupSql('counts', reach)} i`,
  where: matching,
  weight: sql`i.count`,
})

export const countingIssues = (reach: Reach, matching: Sql): Counting => ({
  from: sql`issues i`,
  where: allOf([reach.visible, matching]),
  weight: sql`1`,
})
