import { actorOf } from '../../../access/sessions.ts'
import type { User } from '../../../generated/client.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { scheduled } from '../../../platform/jobs.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { issueSet } from '../../issues/core/index.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { deliver, type Notice } from './deliver.ts'
import { IS_ACTIVE_PERSON, RECIPIENT_COLUMNS, type Recipient } from './recipients.ts'

const SENT_FROM_HOUR = 8

const hourIn = (timeZone: string, instant: Date) =>
  Number(instant.toLocaleString('en', { timeZone, hour: 'numeric', hourCycle: 'h23' }))

async function dueIssues(ctx: Context, user: User, state: 'overdue' | 'soon_overdue') {
  const { where } = await issueSet({ ...ctx, actor: actorOf(user) }, { slaState: [state] })
  // An admin sees every project, but hears only of their own.
  return ctx.sql.query<{ id: string; projectId: string }[]>`
    SELECT i.id, i."projectId" FROM ${ISSUES} i
    WHERE ${where} AND i."projectId" IN (SELECT "projectId" FROM members WHERE "userId" = ${user.id}::uuid)`
}

async function digestFor(ctx: Context, user: User): Promise<Notice | undefined> {
  const overdue = await dueIssues(ctx, user, 'overdue')
  const soon = await dueIssues(ctx, user, 'soon_overdue')
  const issues = overdue.concat(soon)
  if (issues.length === 0) return undefined
  const projectIds = distinct(issues.map(({ projectId }) => projectId))
  return {
    eventType: 'SLA_DIGEST',
    projectId: projectIds.length === 1 ? projectIds[0] : null,
    issueIds: issues.map(({ id }) => id),
    facts: {
      topics: ['SlaDigest'],
      count: issues.length,
      due: { overdue: overdue.length, soon: soon.length },
    },
  }
}

/** Hourly, so that a server that was off in the morning makes up for it. */
export const sendSlaDigest = scheduled('send-sla-digest', '2 * * * *', async (ctx) => {
  const { now, today, timezone } = await readCalendar(ctx)
  if (hourIn(timezone, now) < SENT_FROM_HOUR) return
  const cause = `digest ${today}`
  const users = await ctx.sql.query<(User & Recipient)[]>`
    SELECT u.*, ${RECIPIENT_COLUMNS} FROM users u
    WHERE ${IS_ACTIVE_PERSON} AND u.id IN (SELECT "userId" FROM members)
      AND NOT EXISTS (SELECT FROM notifications WHERE "userId" = u.id AND cause = ${cause})`
  for (const recipient of users) {
    const notice = await digestFor(ctx, recipient)
    if (notice) await deliver(ctx, { id: cause, at: now }, [{ recipient, notice }])
  }
})
