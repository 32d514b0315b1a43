import { createWriteStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Services } from '../../../platform/context.ts'
import { errorCode, unavailable } from '../../../platform/errors.ts'
import { createKeyedQueue } from '../../../platform/keyed-queue.ts'
import { inTemporaryFolder } from '../../../platform/temporary-folders.ts'
import { backUp } from './back-up.ts'
import { datedName } from './folder.ts'

const runQueued = createKeyedQueue()

export interface Snapshot {
  path: string
  name: string
  size: number
}

/**
 * Gives `use` a backup in a temporary file. So the database is free again before a slow client or a
 * network share gets its first byte.
 */
export function withSnapshot<Result>(
  services: Services,
  use: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const { pool, clock } = services
  return inTemporaryFolder('backup', async (folder) => {
    const path = join(folder, 'snapshot')
    async function write() {
      const output = createWriteStream(path)
      // The pipeline takes the stream over only once the tables are counted.
      output.on('error', () => {})
      return backUp(pool, output, { clock }).finally(() => output.destroy())
    }
    const { created } = await runQueued('backup', write).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOSPC') throw error
      throw unavailable('There is no room for the backup in {folder}.', { folder: tmpdir() })
    })
    const { size } = await stat(path)
    return use({ path, size, name: datedName(services, new Date(created)) })
  })
}
