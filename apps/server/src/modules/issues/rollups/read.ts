import type { IssueAccess } from '../../../access/issue-access.ts'
import { sql, type Sql } from '../../../platform/database/sql.ts'
import { ROLLUPS } from './tables.ts'

/**
 * The rows of a rollup that stand for the published issues that the actor can see, each for `count` of them.
 * Where the actor sees only what is assigned to them, those issues are read one by one.
 */
export function rollupSql(
  name: keyof typeof ROLLUPS,
  { inFullyVisibleProjects, assigned }: IssueAccess,
): Sql {
  const { table, view, keys } = ROLLUPS[name]
  const oneByOne = assigned
    ? sql`UNION ALL SELECT ${keys}, 1 FROM ${view} WHERE "issueId" IN (${assigned})`
    : sql``
  return sql`(
    SELECT *, FALSE AS draft FROM (SELECT ${keys}, count FROM ${table} i WHERE ${inFullyVisibleProjects} ${oneByOne}) parts
  )`
}
