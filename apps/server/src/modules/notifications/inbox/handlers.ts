import type { SomeHandlers } from '../../../access/handlers.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { notFound } from '../../../platform/errors.ts'
import { sendSignal } from '../../../platform/signals.ts'
import { translatorFor } from '../../../platform/translate.ts'
import { loadUser } from '../../accounts/users/index.ts'
import { presentNotification } from './present.ts'
import { countUnread, findNotification, listDrawer } from './read.ts'
import { changeSwitches, readSwitches } from './switches.ts'

const callersTranslator = async (ctx: Context<UserActor>) =>
  translatorFor(ctx, (await loadUser(ctx, ctx.actor.id)).language)

/** Marks all of them, unless an id is given. */
async function markRead(ctx: Context<UserActor>, id?: string) {
  await ctx.db.notification.updateMany({
    where: { userId: ctx.actor.id, id, read: false },
    data: { read: true },
  })
  await sendSignal(ctx, { kind: 'notifications', userId: ctx.actor.id })
}

export const notificationHandlers = {
  async listNotifications(ctx, { query }) {
    const t = await callersTranslator(ctx)
    return (await listDrawer(ctx, query)).map((row) => presentNotification(row, t))
  },

  countUnreadNotifications: async (ctx) => ({ count: await countUnread(ctx) }),

  async markNotificationRead(ctx, { params }) {
    const row = await findNotification(ctx, params.notificationID)
    if (!row) throw notFound('This notification does not exist.')
    await markRead(ctx, row.id)
    return presentNotification({ ...row, read: true }, await callersTranslator(ctx))
  },

  markAllNotificationsRead: (ctx) => markRead(ctx),

  getNotificationSettings: (ctx) => readSwitches(ctx, ctx.actor.id),

  updateNotificationSettings: (ctx, { body }) => changeSwitches(ctx, ctx.actor.id, body),
} satisfies SomeHandlers
