import { z } from 'zod'
import type { Context } from './context.ts'
import { CommandError } from './errors.ts'
import { emit } from './events.ts'
import type { Secrets } from './secrets.ts'
import { storedSetting } from './settings.ts'

/** Clears what one module encrypted, and says what must be entered again, if anything. */
export type DiscardCredentials = (ctx: Context) => Promise<string | undefined>

export const KEY_FINGERPRINT_SETTING = 'secretKeyFingerprint'

const keyFingerprint = storedSetting(KEY_FINGERPRINT_SETTING, z.string())

export const fingerprintOf = (secrets: Secrets) => secrets.derive('fingerprint').toString('hex')

/** Refuses a key other than the one that the database was used with, unless told to start afresh. */
export async function checkSecretKey(
  ctx: Context,
  discarders: DiscardCredentials[] | undefined,
): Promise<string[]> {
  const current = fingerprintOf(ctx.secrets)
  const stored = await keyFingerprint.read(ctx)
  if (stored === current) return []
  await keyFingerprint.write(ctx, current)
  if (stored === undefined) return []
  if (!discarders) {
    throw new CommandError(
      'The secret key is not the one that this database was used with. Restore SECRET_KEY or the secret-key file in DATA_DIR, ' +
        'or start with --discard-credentials to clear the stored credentials and keep everything else.',
    )
  }

  const cleared: string[] = []
  for (const discard of discarders) {
    const what = await discard(ctx)
    if (what) cleared.push(what)
  }
  await emit(ctx, 'credentials.discarded', { cleared })
  const next =
    cleared.length > 0
      ? `Enter these again: ${cleared.join('; ')}.`
      : 'No stored credential depended on the old one.'
  return [`The new secret key is in use. ${next}`]
}
