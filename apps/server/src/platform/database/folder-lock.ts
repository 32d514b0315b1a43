import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { CommandError, errorCode } from '../errors.ts'

function isRunning(pid: number): boolean {
  // In a restarted container the old server had this same id.
  if (!(pid > 0) || pid === process.pid) return false
  try {
    process.kill(pid, 0)
    return true
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

/** PGlite would let two processes open one folder and ruin it. Returns the function that unlocks. */
export function lockFolder(folder: string): () => void {
  const file = `${folder}.lock`
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' })
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error
    const holder = Number(readFileSync(file, 'utf8'))
    if (isRunning(holder)) {
      throw new CommandError(
        `The database in ${folder} is in use by process ${holder}. Stop the server first.`,
      )
    }
    rmSync(file, { force: true })
    return lockFolder(folder)
  }
  return () => rmSync(file, { force: true })
}
