import { scheduled } from '../../../platform/jobs.ts'

/** Removes jobs that are over, and never one of ours that waits or runs. They go by the database's clock. */
export const pruneJobs = scheduled('prune-jobs', '47 * * * *', async (ctx) => {
  await ctx.sql.execute`
    DELETE FROM pgboss.job WHERE CASE
      WHEN starts_with(name, '__pgboss__') THEN created_on < now() - interval '12 hours'
      WHEN state = 'failed' THEN completed_on < now() - interval '30 days'
      ELSE state IN ('completed', 'cancelled') AND completed_on < now() - interval '12 hours'
    END`
  await ctx.sql.execute`DELETE FROM pgboss.archive WHERE archived_on < now() - interval '7 days'`
})
