import {
  applySwitches,
  DEFAULT_NOTIFICATION_SETTINGS,
  NotificationSettings,
  type Channel,
  type NotificationSettingsPatch,
  type NotificationTopic,
} from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { PREPARED } from '../../../platform/database/prepared.ts'
import { takeLock } from '../../../platform/database/sql.ts'

const StoredSwitches = NotificationSettings.partial()

export const switchesOf = (stored: unknown): NotificationSettings =>
  stored
    ? { ...DEFAULT_NOTIFICATION_SETTINGS, ...StoredSwitches.parse(stored) }
    : DEFAULT_NOTIFICATION_SETTINGS

export async function readSwitches(ctx: Context, userId: string): Promise<NotificationSettings> {
  const [row] = await ctx.sql.query<{ switches: unknown }[]>`
    ${PREPARED} SELECT switches FROM notification_preferences WHERE "userId" = ${userId}::uuid`
  return switchesOf(row?.switches)
}

export async function changeSwitches(
  ctx: Context,
  userId: string,
  patch: NotificationSettingsPatch,
) {
  await takeLock(ctx, `notification switches ${userId}`)
  const switches = applySwitches(await readSwitches(ctx, userId), patch)
  await ctx.db.notificationPreference.upsert({
    where: { userId },
    create: { userId, switches },
    update: { switches },
  })
  return switches
}

export const wantsAny = (
  switches: NotificationSettings,
  channel: Channel,
  topics: NotificationTopic[],
) => switches[`${channel}Enabled`] && topics.some((topic) => switches[`${channel}${topic}`])
