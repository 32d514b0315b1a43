import { randomBytes } from 'node:crypto'
import { open, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Writable } from 'node:stream'
import { flushFolder } from '../../../platform/flush.ts'
import { openArchive } from './archive.ts'

export const UNFINISHED = '.partial'

async function readBack(path: string) {
  const file = await open(path)
  await openArchive(file).finally(() => file.close())
}

/** Only its owner can read the file, and it gets its name once it is whole and on the disk. */
export async function writeBackupFile<Result>(
  path: string,
  write: (output: Writable) => Promise<Result>,
  { verify = false } = {},
): Promise<Result> {
  const unfinished = `${path}.${randomBytes(4).toString('hex')}${UNFINISHED}`
  const output = (await open(unfinished, 'wx', 0o600)).createWriteStream({ flush: true })
  try {
    const result = await write(output)
    if (verify) await readBack(unfinished)
    await rename(unfinished, path)
    flushFolder(dirname(path))
    return result
  } finally {
    output.destroy()
    await rm(unfinished, { force: true })
  }
}
