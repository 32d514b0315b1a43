// A search reads the text that is not yet indexed in full, so its results never depend on this job.
import type { Context } from '../../../platform/context.ts'
import { scheduled } from '../../../platform/jobs.ts'

/** Small, since a change to one of these issues waits for the batch, as does all else on the embedded database. */
const BATCH = 200

/** A longer backlog goes on in another job, so that a server can stop between them. */
const BATCHES_A_JOB = 25

async function indexBacklog(ctx: Context) {
  for (let batch = 0; batch < BATCHES_A_JOB; batch++) {
    const indexed = await ctx.sql.execute`
      UPDATE issue_contents SET "isIndexed" = TRUE WHERE "issueId" = ANY(ARRAY(
        SELECT "issueId" FROM issue_contents WHERE NOT "isIndexed"
        ORDER BY "issueId" LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED
      ))`
    if (indexed < BATCH) return
  }
  await ctx.jobs.runSoon(indexText.name)
}

export const indexText = scheduled('index-text', '* * * * *', indexBacklog)
