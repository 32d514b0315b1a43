import type pg from 'pg'
import type { Clock } from '../../platform/clock.ts'
import type { EventDetails } from '../../platform/event-types/index.ts'
import { newId } from '../../platform/ids.ts'
import type { Manifest } from './archive.ts'

/** Not `emit`, which needs the latest schema: this belongs in the transaction that loads the rows. */
export async function recordRestore(client: pg.PoolClient, manifest: Manifest, clock: Clock) {
  const now = clock.now()
  const details: EventDetails['backup.restored'] = {
    backupTime: manifest.created,
    backupVersion: manifest.version,
  }
  await client.query(
    `INSERT INTO audit_records (id, at, type, origin, details)
     VALUES ($1, $2, 'backup.restored', 'system', $3)`,
    [newId(now), now, details],
  )
}
