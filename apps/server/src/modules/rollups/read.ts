import type { Reach } from '../../access/reach.ts'
import { sql, type Sql } from '../../platform/database/sql.ts'
import { ROLLUPS } from './tables.ts'

/**
 * The rows of a rollup that stand for the published issues within reach, each for `count` of them.
 * Where the actor sees only what is assigned to them, those issues are read one by one.
 */
export function rollupSql(name: keyof typeof ROLLUPS, { whole, assigned }: Reach): Sql {
  const { table, view, keys } = ROLLUPS[name]
  const oneByOne = assigned
    ? sql`UNION ALL SELECT ${keys}, 1 FROM ${view} WHERE "issueId" IN (${assigned})`
    : sql``
  return sql`(
    SELECT *, FALSE AS draft FROM (SELECT ${keys}, count FROM ${table} i WHERE ${whole} ${oneByOne}) parts
  )`
}
