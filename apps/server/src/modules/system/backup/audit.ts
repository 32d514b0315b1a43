import type pg from 'pg'
import type { Clock } from '../../../platform/clock.ts'
import type { EventDetails } from '../../../platform/event-types/index.ts'
import { newId } from '../../../platform/ids.ts'
import type { Manifest } from './archive.ts'

/** Written by hand, in the transaction that loads the rows: `emit` needs the latest schema. */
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
