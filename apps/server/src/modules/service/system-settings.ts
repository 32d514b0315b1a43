import type { SystemSettings } from '@drydock/contracts'
import { requireFeature } from '../../access/license.ts'
import { changedFields } from '../../platform/changed-fields.ts'
import type { Context } from '../../platform/context.ts'
import { takeLock } from '../../platform/database/sql.ts'
import { emit } from '../../platform/events.ts'
import { readSystemSettings, storedSystemSettings } from '../../platform/settings.ts'

export async function changeSystemSettings(ctx: Context, patch: Partial<SystemSettings>) {
  await takeLock(ctx, 'system settings')
  const current = await readSystemSettings(ctx)
  const next = { ...current, ...patch }
  const fields = changedFields(current, patch)
  if (fields.length === 0) return current
  if (next.mfaRequired && !current.mfaRequired) await requireFeature(ctx, 'mfa')
  await storedSystemSettings.write(ctx, next)
  await emit(ctx, 'settings.changed', Object.fromEntries(fields.map((name) => [name, next[name]])))
  return next
}
