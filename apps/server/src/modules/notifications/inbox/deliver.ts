import type { NotificationType } from '@drydock/contracts'
import type { z } from 'zod'
import type { Context } from '../../../platform/context.ts'
import { PREPARED } from '../../../platform/database/prepared.ts'
import { newId } from '../../../platform/ids.ts'
import { sendSignals } from '../../../platform/signals.ts'
import { hasSmtp, queueMail } from '../mail/index.ts'
import type { Facts } from './facts.ts'
import { KEPT_ISSUES, type Recipient } from './recipients.ts'
import { switchesOf, wantsAny } from './switches.ts'

export interface Notice {
  eventType: NotificationType
  facts: z.input<typeof Facts>
  projectId?: string | null
  issueIds?: string[]
  messageId?: string
  personId?: string | null
}

export interface Delivery {
  recipient: Recipient
  notice: Notice
}

/** The event or day that a notification tells of. */
interface Cause {
  id: string
  at: Date
}

async function withChannels(ctx: Context, deliveries: Delivery[]) {
  const wishes = deliveries.map(({ recipient, notice }) => {
    const switches = switchesOf(recipient.switches)
    return {
      ...notice,
      id: newId(ctx.clock.now()),
      userId: recipient.id,
      issueIds: notice.issueIds?.slice(0, KEPT_ISSUES) ?? [],
      inDrawer: wantsAny(switches, 'web', notice.facts.topics),
      byMail: recipient.email !== null && wantsAny(switches, 'email', notice.facts.topics),
    }
  })
  const canMail = wishes.some(({ byMail }) => byMail) && (await hasSmtp(ctx))
  return wishes
    .map((wish) => ({ ...wish, byMail: wish.byMail && canMail }))
    .filter(({ inDrawer, byMail }) => inDrawer || byMail)
}

/** Returns the ids of those that were not there yet. */
async function storeNew(ctx: Context, notifications: object[], cause: Cause) {
  const stored = await ctx.sql.query<{ id: string }[]>`
    ${PREPARED} INSERT INTO notifications
      (id, "userId", "eventType", "projectId", "issueIds", "messageId", "personId", facts, "inDrawer", read, cause, created)
    SELECT id, "userId", "eventType", "projectId", "issueIds", "messageId", "personId", facts, "inDrawer", NOT "inDrawer", ${cause.id}, ${cause.at}
    FROM json_populate_recordset(NULL::notifications, ${JSON.stringify(notifications)}::text::json)
    ON CONFLICT ("userId", cause) DO NOTHING RETURNING id`
  return new Set(stored.map(({ id }) => id))
}

/** Tells each person of something once, by the channels that they have chosen. */
export async function deliver(ctx: Context, cause: Cause, deliveries: Delivery[]) {
  const wanted = await withChannels(ctx, deliveries)
  if (wanted.length === 0) return

  async function send() {
    const newIds = await storeNew(ctx, wanted, cause)
    const stored = wanted.filter(({ id }) => newIds.has(id))
    for (const { id, userId, byMail } of stored)
      if (byMail) await queueMail(ctx, 'notification', userId, id)
    const shown = stored.filter(({ inDrawer }) => inDrawer)
    await sendSignals(
      ctx,
      shown.map(({ userId }) => ({ kind: 'notifications', userId })),
    )
  }
  // A mail must not be lost between the two writes. A signal may.
  await (wanted.some(({ byMail }) => byMail) ? ctx.transaction(send) : send())
}
