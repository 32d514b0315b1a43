import { subscriber } from '../../platform/jobs.ts'

const LARGE_IMPORT = 500

/** Query plans go wrong on a table that has suddenly grown, and the embedded database never looks by itself. */
export const refreshStatistics = subscriber(
  'refresh-statistics',
  ['import.finished'],
  async (ctx, { details }) => {
    if (details.created >= LARGE_IMPORT)
      await ctx.db.$executeRaw`ANALYZE issues, issue_contents, issue_changes`
  },
)
