import type { SystemSettings } from '@drydock/contracts'
import { requireFeature } from '../../../access/license.ts'
import { changedFields } from '../../../platform/changed-fields.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { readSystemSettings, storedSystemSettings } from '../../../platform/settings.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

/** Trends work days out in SQL, and PostgreSQL knows fewer of the old names than JavaScript does. */
async function requireKnownZone(ctx: Context, name: string) {
  const known = await ctx.sql.query<
    unknown[]
  >`SELECT 1 FROM pg_timezone_names WHERE lower(name) = lower(${name})`
  if (known.length === 0)
    throw invalidField(
      'timezone',
      'The database does not know this time zone. Use a name such as Europe/Paris.',
    )
}

export async function changeSystemSettings(ctx: Context, patch: Partial<SystemSettings>) {
  await takeLock(ctx, 'system settings')
  const current = await readSystemSettings(ctx)
  const next = { ...current, ...patch }
  const fields = changedFields(current, patch)
  if (fields.length === 0) return current
  if (next.mfaRequired && !current.mfaRequired) await requireFeature(ctx, 'mfa')
  if (next.timezone !== current.timezone) await requireKnownZone(ctx, next.timezone)
  await storedSystemSettings.write(ctx, next)
  const details = Object.fromEntries(fields.map((name) => [name, next[name]]))
  await emit(ctx, 'settings.changed', details, null, valueChanges('settings', current, next))
  return next
}
