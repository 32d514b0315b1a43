import { ago, DAY } from '../../../platform/clock.ts'
import { scheduled } from '../../../platform/jobs.ts'

const READ_KEPT = 30 * DAY
/** Also clears those of deleted users and projects, which nobody will read. */
const UNREAD_KEPT = 365 * DAY

export const pruneNotifications = scheduled('prune-notifications', '37 3 * * *', async (ctx) => {
  // A mail is written from its notification, however long it has waited.
  await ctx.sql.execute`
      DELETE FROM notifications n
      WHERE (n.read AND n.created < ${ago(ctx.clock, READ_KEPT)} OR n.created < ${ago(ctx.clock, UNREAD_KEPT)})
        AND NOT EXISTS (SELECT FROM mails m WHERE m."aboutId" = n.id AND m."nextAttempt" IS NOT NULL)`
})
