import type { NotificationType } from '@drydock/contracts'
import type { z } from 'zod'
import type { User } from '../../generated/client.ts'
import type { Context } from '../../platform/context.ts'
import { sendSignal } from '../../platform/signals.ts'
import { hasSmtp, queueMail } from '../mail/index.ts'
import type { Facts } from './facts.ts'
import { readSwitches, wantsAny } from './switches.ts'

export interface Notice {
  eventType: NotificationType
  facts: z.input<typeof Facts>
  projectId?: string | null
  issueIds?: string[]
  messageId?: string
  personId?: string | null
}

/** Bots are told nothing. */
export const ACTIVE_PEOPLE = { state: 'ACTIVE', isBot: false, deleted: null } as const

/** A summary keeps this many of its issues, by which access to it is checked later. */
const KEPT_ISSUES = 100

/** Tells a user of something once, by the channels that they have chosen. */
export async function deliver(
  ctx: Context,
  user: User,
  cause: string,
  created: Date,
  notice: Notice,
) {
  const switches = await readSwitches(ctx, user.id)
  const { topics } = notice.facts
  const inDrawer = wantsAny(switches, 'web', topics)
  const byMail = user.email !== null && wantsAny(switches, 'email', topics) && (await hasSmtp(ctx))
  if (!inDrawer && !byMail) return

  const issueIds = notice.issueIds?.slice(0, KEPT_ISSUES) ?? []
  await ctx.transaction(async () => {
    const [stored] = await ctx.db.notification.createManyAndReturn({
      data: { ...notice, issueIds, userId: user.id, cause, created, inDrawer, read: !inDrawer },
      select: { id: true },
      skipDuplicates: true,
    })
    if (!stored) return
    if (byMail) await queueMail(ctx, 'notification', user.id, stored.id)
    if (inDrawer) await sendSignal(ctx.db, { kind: 'notifications', userId: user.id })
  })
}
