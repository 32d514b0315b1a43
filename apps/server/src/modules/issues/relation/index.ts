import { sql } from '../../../platform/database/sql.ts'

/**
 * The issues that exist, for any query that reads them: `FROM ${ISSUES} i`. A condition here holds
 * for every reader. It has a module of its own, since those that the issues depend on read it too.
 */
export const ISSUES = sql`(SELECT * FROM issues)`
