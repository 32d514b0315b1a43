import { ago, DAY } from '../../platform/clock.ts'
import { scheduled } from '../../platform/jobs.ts'

const READ_KEPT = 30 * DAY
/** Also clears those of deleted users and projects, which nobody will read. */
const UNREAD_KEPT = 365 * DAY

export const pruneNotifications = scheduled(
  'prune-notifications',
  '37 3 * * *',
  async ({ db, clock }) => {
    await db.notification.deleteMany({
      where: {
        OR: [
          { read: true, created: { lt: ago(clock, READ_KEPT) } },
          { created: { lt: ago(clock, UNREAD_KEPT) } },
        ],
      },
    })
  },
)
