// A new or renamed file survives a loss of power only once the folder that names it is flushed too.
import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { errorCode } from './errors.ts'

function flush(path: string, flags: string) {
  const descriptor = openSync(path, flags)
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Windows, some network file systems and folders without read permission give these errors. */
const CANNOT_FLUSH_FOLDER = ['EPERM', 'EISDIR', 'EINVAL', 'EBADF', 'EACCES']

export function flushFolder(folder: string) {
  try {
    flush(folder, 'r')
  } catch (error) {
    if (!CANNOT_FLUSH_FOLDER.includes(errorCode(error) ?? '')) throw error
  }
}

/** The folder with all that it holds. */
export function flushTree(folder: string) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) flushTree(path)
    else flush(path, 'r+')
  }
  flushFolder(folder)
}

/** Makes a folder for its owner alone, and any that are missing above it. The path is absolute. */
export function makeFlushedFolder(folder: string) {
  const topmost = mkdirSync(folder, { recursive: true, mode: 0o700 })
  if (!topmost) return
  for (let made = folder; made.startsWith(topmost); made = dirname(made)) flushFolder(dirname(made))
}
