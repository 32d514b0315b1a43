import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Writable } from 'node:stream'
import { Command } from 'commander'
import {
  backUp,
  countRows,
  writeBackupFile,
  type Manifest,
} from '../modules/system/backup/index.ts'
import { systemClock } from '../platform/clock.ts'
import { readConfig, type Config } from '../platform/config.ts'
import { connect, embeddedFolder } from '../platform/database/connect.ts'
import { CommandError, errorMessage } from '../platform/errors.ts'
import { createLogger } from '../platform/logger.ts'
import { formatCount, showProgress } from './progress.ts'

async function backUpTo(output: Writable, config: Config) {
  const interrupted = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupted.abort())
  const connection = await connect(config, createLogger('error', process.stderr))
  try {
    return await backUp(connection.pool, output, {
      clock: systemClock,
      onProgress: showProgress('Backing up'),
      signal: interrupted.signal,
    })
  } finally {
    await connection.close()
  }
}

function backUpToFile(path: string, config: Config) {
  if (existsSync(path)) throw new CommandError(`${path} exists already. Name a new file.`)
  return writeBackupFile(path, (output) => backUpTo(output, config))
}

async function backup(file: string) {
  const config = readConfig(process.env)
  if (!config.databaseUrl && !existsSync(embeddedFolder(config))) {
    throw new CommandError(
      `There is no database in ${config.dataDir}. Run this with the server's DATA_DIR or DATABASE_URL.`,
    )
  }
  if (file === '-' && process.stdout.isTTY)
    throw new CommandError('A backup is not text. Name a file, or redirect the output.')

  let manifest: Manifest
  try {
    manifest = await (file === '-' ? backUpTo(process.stdout, config) : backUpToFile(file, config))
  } catch (error) {
    if (error instanceof CommandError) throw error
    throw new CommandError(`No backup was made: ${errorMessage(error)}.`)
  }
  const place = file === '-' ? 'standard output' : resolve(file)
  console.error(
    `Wrote ${formatCount(countRows(manifest))} rows to ${place}. The secret key is not in the backup: keep a copy of it elsewhere.`,
  )
}

export const backupCommand = () =>
  new Command('backup')
    .description(
      'Write all data, files included, to one archive. With the embedded database, stop the server first.',
    )
    .argument('<file>', 'a new file, or - for standard output')
    .action(backup)
