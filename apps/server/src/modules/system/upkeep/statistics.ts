import { scheduled, subscriber } from '../../../platform/jobs.ts'

const LARGE_IMPORT = 500

/** Since the statistics were taken. Taking them of a large table is seconds of work. */
const GROWTH = 1.2

/** Query plans go wrong on a table that has suddenly grown, and the embedded database never looks by itself. */
export const refreshStatistics = subscriber(
  'refresh-statistics',
  ['import.finished'],
  async (ctx, { details }) => {
    if (Math.max(details.created, details.newPlaces ?? 0) < LARGE_IMPORT) return
    const grown = await ctx.sql.query<unknown[]>`
      SELECT relname::text FROM pg_class WHERE oid IN ('issues'::regclass, 'occurrences'::regclass)
        AND pg_relation_size(oid) > relpages * ${GROWTH}::float8 * current_setting('block_size')::int`
    if (grown.length > 0)
      await ctx.sql
        .execute`ANALYZE issues, issue_contents, occurrences, hosts, issue_changes, issue_counts, issue_moves`
  },
)

/** A PostgreSQL server reclaims the space of old rows by itself. */
export const vacuumEmbedded = scheduled('vacuum-embedded', '17 * * * *', async (ctx) => {
  if (!ctx.config.databaseUrl) await ctx.sql.execute`VACUUM`
})
