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
import { sql } from './database/sql.ts'

/** One row of the settings table, checked against its schema on the way out. */
export function storedSetting<Value extends Prisma.InputJsonValue>(
  key: string,
  schema: z.ZodType<Value>,
) {
  const valueSql = sql`(SELECT value FROM settings WHERE key = ${key})`
  const parse = (stored: unknown) => (stored === null ? undefined : schema.parse(stored))
  return {
    /** With `parse`, these let another statement read the setting along with its own rows. */
    valueSql,
    parse,
    async read(ctx: Services): Promise<Value | undefined> {
      const [row] = await ctx.sql.query<
        { value: unknown }[]
      >`${PREPARED} SELECT ${valueSql} AS value`
      return parse(row?.value ?? null)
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

function calendarIn({ clock }: Services, { timezone, slaSoonDays }: SystemSettings): Calendar {
  const now = clock.now()
  return { now, timezone, today: dayIn(timezone, now), soonDays: slaSoonDays }
}

/** The current moment and day, as the instance's time zone has them. */
export const readCalendar = async (services: Services) =>
  calendarIn(services, await readSystemSettings(services))

/** Select this in another query and pass the row to `calendarOf`, to save a round trip. */
export const CALENDAR_COLUMN = sql`${storedSystemSettings.valueSql} AS "systemSettings"`

export interface WithCalendar {
  systemSettings: unknown
}

export const calendarOf = (services: Services, { systemSettings }: WithCalendar) =>
  calendarIn(services, {
    ...DEFAULT_SYSTEM_SETTINGS,
    ...storedSystemSettings.parse(systemSettings),
  })
