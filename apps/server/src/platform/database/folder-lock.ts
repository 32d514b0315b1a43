// PGlite would let two processes open one folder and ruin it. The lock is a file with the holder's
// process id. An id means nothing in another container or after a reboot, so the holder also listens
// on a socket, wherever the file system allows one.
import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { dirname } from 'node:path'
import { CommandError, errorCode } from '../errors.ts'
import { makeFlushedFolder } from '../flush.ts'

/** The system silently truncates a longer socket path. */
const LONGEST_SOCKET_PATH = 100

const isUsable = (socketPath: string) => Buffer.byteLength(socketPath) <= LONGEST_SOCKET_PATH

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

/** Undefined when there is no socket to ask. */
async function isListening(socketPath: string): Promise<boolean | undefined> {
  if (!isUsable(socketPath)) return undefined
  const socket = connect(socketPath)
  try {
    await once(socket, 'connect')
    return true
  } catch (error) {
    return errorCode(error) === 'ECONNREFUSED' ? false : undefined
  } finally {
    socket.destroy()
  }
}

function listenOn(socketPath: string) {
  if (!isUsable(socketPath)) return undefined
  return createServer((socket) => socket.destroy())
    .on('error', () => {})
    .listen(socketPath)
    .unref()
}

/** Returns the function that unlocks. */
export async function lockFolder(folder: string): Promise<() => void> {
  const [file, socketPath] = [`${folder}.lock`, `${folder}.sock`]
  const readHolder = () => readFileSync(file, 'utf8')
  function clear() {
    rmSync(socketPath, { force: true })
    rmSync(file, { force: true })
  }

  makeFlushedFolder(dirname(folder))
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' })
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error
    const holder = readHolder()
    if ((await isListening(socketPath)) ?? isRunning(Number(holder))) {
      throw new CommandError(
        `The database in ${folder} is in use by process ${holder}. Stop the server first.`,
      )
    }
    // Another process may have taken over meanwhile.
    if (readHolder() === holder) clear()
    return lockFolder(folder)
  }

  const server = listenOn(socketPath)
  return () => {
    server?.close()
    clear()
  }
}
