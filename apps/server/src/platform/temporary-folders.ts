// A folder in use is touched every minute, so one that has gone untouched belongs to a dead server.
// A process id would not tell: containers can share a temporary directory, and reuse ids.
import { lstat, mkdtemp, readdir, rm, utimes } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ago, MINUTE, systemClock } from './clock.ts'
import type { Daemon } from './daemons.ts'

const NAME = /^drydock-(upload|import|report|backup)-\w{6}$/
const TOUCH_EVERY = MINUTE
const ABANDONED_AFTER = 10 * MINUTE
const SWEEP_EVERY = 5 * MINUTE

const remove = (folder: string) => rm(folder, { recursive: true, force: true })

function touch(folder: string) {
  const now = systemClock.now()
  // It may have been removed at this moment.
  utimes(folder, now, now).catch(() => {})
}

/** A folder that only this user can read, and that is removed after `use`. */
export async function inTemporaryFolder<Result>(
  purpose: 'upload' | 'import' | 'report' | 'backup',
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), `drydock-${purpose}-`))
  const heartbeat = setInterval(() => touch(folder), TOUCH_EVERY).unref()
  try {
    return await use(folder)
  } finally {
    clearInterval(heartbeat)
    await remove(folder)
  }
}

async function isAbandoned(folder: string) {
  const found = await lstat(folder).catch(() => undefined)
  if (!found?.isDirectory()) return false
  const isOurs = found.uid === (process.getuid?.() ?? found.uid)
  return isOurs && found.mtime < ago(systemClock, ABANDONED_AFTER)
}

export async function removeAbandonedFolders() {
  for (const name of await readdir(tmpdir())) {
    const folder = join(tmpdir(), name)
    if (NAME.test(name) && (await isAbandoned(folder))) await remove(folder)
  }
}

/** Not a job, since each server has its own temporary directory. */
export const folderSweeper: Daemon = async ({ log }, stopping) => {
  while (!stopping.aborted) {
    await removeAbandonedFolders().catch((err: unknown) =>
      log.warn({ err }, 'Abandoned temporary folders could not be removed'),
    )
    await sleep(SWEEP_EVERY, undefined, { signal: stopping }).catch(() => {})
  }
}
