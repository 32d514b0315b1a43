import type pg from 'pg'
import type { Clock } from '../../../platform/clock.ts'
import { HOLD_SETTING, type Hold } from '../../../platform/outbound/index.ts'
import type { Manifest } from './archive.ts'

/**
 * Ends what may have been revoked since the backup, and holds outbound traffic. It commits with
 * the rows, so that no server sees them without it, and must suit the schema of every release.
 */
export async function quarantine(client: pg.PoolClient, manifest: Manifest, clock: Clock) {
  await client.query('DELETE FROM sessions')
  await client.query('DELETE FROM password_resets')
  // Such a mail makes a new link as it leaves.
  await client.query(`DELETE FROM mails WHERE kind = 'passwordReset'`)

  const hold: Hold = { since: clock.now().toISOString(), backupTime: manifest.created }
  await client.query(
    `INSERT INTO settings (key, value) VALUES ($1, $2)
     ON CONFLICT (key) DO UPDATE SET value = excluded.value`,
    [HOLD_SETTING, hold],
  )
}
