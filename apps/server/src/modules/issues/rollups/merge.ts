import type { Services } from '../../../platform/context.ts'
import { scheduled } from '../../../platform/jobs.ts'
import { ROLLUPS } from './tables.ts'

/** A merge rewrites all of a project's rows, so it waits until it saves enough. */
const NEW_ROWS = 200

/** Adds up the rows that have the same keys. No sum changes, so it can run at any moment. */
export async function mergeRows(ctx: Services, newRows = NEW_ROWS) {
  for (const { table, keys } of Object.values(ROLLUPS)) {
    const projects = await ctx.sql.query<{ id: string }[]>`
      SELECT "projectId" AS id FROM ${table} WHERE NOT merged GROUP BY 1 HAVING count(*) >= ${newRows}`
    for (const { id } of projects) {
      await ctx.transaction(async () => {
        // A deletion of the project would miss the rows that are written here.
        await ctx.sql.execute`SELECT FROM projects WHERE id = ${id}::uuid FOR KEY SHARE`
        await ctx.sql.execute`
          WITH old AS (DELETE FROM ${table} WHERE "projectId" = ${id}::uuid RETURNING *)
          INSERT INTO ${table} (${keys}, count, merged)
          SELECT ${keys}, sum(count), TRUE FROM old GROUP BY ${keys} HAVING sum(count) <> 0`
      })
    }
  }
}

export const mergeRollups = scheduled('merge-rollups', '*/5 * * * *', (ctx) => mergeRows(ctx))
