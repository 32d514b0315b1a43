import {
  dayIn,
  DEFAULT_SYSTEM_SETTINGS,
  SystemSettings,
  type SlaCalendar,
} from '@drydock/contracts'
import type { z } from 'zod'
import type { Prisma } from '../generated/client.ts'
import type { Services } from './context.ts'
import { PREPARED } from './database/prepared.ts'

/** One row of the settings table, checked against its schema on the way out. */
export function storedSetting<Value extends Prisma.InputJsonValue>(
  key: string,
  schema: z.ZodType<Value>,
) {
  return {
    async read({ db }: Services): Promise<Value | undefined> {
      const [row] = await db.$queryRaw<{ value: unknown }[]>`
        ${PREPARED} SELECT value FROM settings WHERE key = ${key}`
      return row ? schema.parse(row.value) : undefined
    },
    async write({ db }: Services, value: Value) {
      await db.setting.upsert({ where: { key }, create: { key, value }, update: { value } })
    },
    async clear({ db }: Services) {
      await db.setting.deleteMany({ where: { key } })
    },
  }
}

export const storedSystemSettings = storedSetting('system', SystemSettings.partial())

export async function readSystemSettings(services: Services): Promise<SystemSettings> {
  return { ...DEFAULT_SYSTEM_SETTINGS, ...(await storedSystemSettings.read(services)) }
}

export interface Calendar extends SlaCalendar {
  now: Date
  timezone: string
}

/** The current moment and day, as the instance's time zone has them. */
export async function readCalendar(services: Services): Promise<Calendar> {
  const { timezone, slaSoonDays } = await readSystemSettings(services)
  const now = services.clock.now()
  return { now, timezone, today: dayIn(timezone, now), soonDays: slaSoonDays }
}
