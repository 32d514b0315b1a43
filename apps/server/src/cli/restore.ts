import { randomUUID } from 'node:crypto'
import { open, rm, writeFile, type FileHandle } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command, Option } from 'commander'
import { openInstance, restoreDatabase } from '../app.ts'
import {
  countRows,
  migrationsOf,
  openArchive,
  type Archive,
  type Manifest,
} from '../modules/system/backup/index.ts'
import { readConfig, type Config } from '../platform/config.ts'
import { connect } from '../platform/database/connect.ts'
import { CommandError, errorMessage } from '../platform/errors.ts'
import { createLogger } from '../platform/logger.ts'
import { fingerprintOf } from '../platform/secret-key-check.ts'
import { createSecrets, hasSecretKey, loadSecretKey } from '../platform/secrets.ts'
import { formatCount, showProgress } from './progress.ts'

interface Flags {
  check?: boolean
  discardCredentials?: boolean
}

/** The archive is read twice, so it is saved to a file. The file is unlinked, and goes when the process ends. */
async function saveStandardInput(): Promise<FileHandle> {
  if (process.stdin.isTTY) throw new CommandError('Name a file, or redirect one to this command.')
  const path = join(tmpdir(), `drydock-restore-${randomUUID()}`)
  const file = await open(path, 'wx+', 0o600)
  await rm(path)
  await writeFile(file, process.stdin)
  return file
}

function requireSameKey(config: Config, { keyFingerprint }: Manifest) {
  if (keyFingerprint === null) return
  const hasKey = hasSecretKey(config)
  if (hasKey && fingerprintOf(createSecrets(loadSecretKey(config))) === keyFingerprint) return
  throw new CommandError(
    `${hasKey ? 'The secret key is not the one that this backup was made with.' : 'This backup needs the secret key that it was made with.'} ` +
      'Put that key in SECRET_KEY or in the secret-key file in DATA_DIR, ' +
      'or add --discard-credentials to clear the stored credentials and keep everything else.',
  )
}

const describe = (manifest: Manifest) =>
  `${formatCount(countRows(manifest))} rows, as Drydock ${manifest.version} had them at ${manifest.created}`

async function restoreArchive(archive: Archive, { discardCredentials }: Flags) {
  const config = readConfig(process.env)
  if (!discardCredentials) requireSameKey(config, archive.manifest)
  const log = createLogger('error', process.stderr)
  const connection = await connect(config, log)
  try {
    const { leftOut } = await restoreDatabase(connection, archive, log, showProgress('Restoring'))
    if (leftOut.length > 0)
      console.error(`Left out, since Drydock did not make them: ${leftOut.join(', ')}.`)
  } catch (error) {
    await connection.close()
    throw error
  }
  console.log(`Restored ${describe(archive.manifest)}.`)

  const instance = await openInstance({
    config,
    log,
    connection,
    discardCredentials,
    isRestored: true,
  })
  await instance.close()
  console.log(instance.notices.join('\n'))
}

async function restore(path: string, flags: Flags) {
  let file: FileHandle | undefined
  try {
    file = path === '-' ? await saveStandardInput() : await open(path)
    const archive = await openArchive(file, showProgress('Checking'))
    // Refuses a newer version's backup before there is any database.
    migrationsOf(archive.manifest)
    if (flags.check) console.log(`The backup is whole: ${describe(archive.manifest)}.`)
    else await restoreArchive(archive, flags)
  } catch (error) {
    if (error instanceof CommandError) throw error
    throw new CommandError(`The restore failed: ${errorMessage(error)}.`)
  } finally {
    await file?.close()
  }
}

export const restoreCommand = () =>
  new Command('restore')
    .description('Load a backup into an empty database, of either kind.')
    .argument('<file>', 'an archive from `drydock backup`, or - for standard input')
    .option(
      '--discard-credentials',
      'accept another secret key, and clear the credentials that the old one encrypted',
    )
    .addOption(
      new Option('--check', 'only check that the archive is whole').conflicts('discardCredentials'),
    )
    .action(restore)
