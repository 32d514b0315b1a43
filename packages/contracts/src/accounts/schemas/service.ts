import { z } from 'zod'
import { isTimeZone } from '../../rules/days.ts'
import { text } from '../../common.ts'

export const ServerInfo = z.object({
  productVersion: z.string(),
  build: z.string(),
  languages: z.array(z.object({ name: z.string(), displayName: z.string(), default: z.boolean() })),
  authenticationMethod: z.enum(['LOCAL', 'LDAP']),
})

export const SystemSettings = z.object({
  timezone: text(64).refine(isTimeZone, 'Value is not a known time zone'),
  slaSoonDays: z.int().min(0).max(365),
})
export type SystemSettings = z.output<typeof SystemSettings>

export const DEFAULT_SYSTEM_SETTINGS: SystemSettings = { timezone: 'UTC', slaSoonDays: 3 }
