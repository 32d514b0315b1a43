// The operator alone names the folder. A browser chooses neither a path nor a file's name.
import { randomUUID } from 'node:crypto'
import { readdir, rm, stat, writeFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { phrase, type BackupFile, type Phrase } from '@drydock/contracts'
import { ago, MINUTE, systemClock } from '../../../platform/clock.ts'
import type { Config } from '../../../platform/config.ts'
import type { Services } from '../../../platform/context.ts'
import { errorCode, errorMessage } from '../../../platform/errors.ts'
import { makeFlushedFolder } from '../../../platform/flush.ts'
import { UNFINISHED } from './file.ts'

type Owner = Pick<Services, 'config' | 'secrets'>

const ABANDONED_AFTER = 10 * MINUTE
const DATED = /^\d{4}-\d\d-\d\dT\d{6}Z\.backup$/
const BEFORE_UPGRADE = /^before-migration-\d+\.backup$/

export const backupFolder = ({ backupDir, dataDir }: Config) =>
  backupDir ?? join(dataDir, 'backups')

export const isInDataDir = (config: Config) =>
  `${backupFolder(config)}${sep}`.startsWith(`${config.dataDir}${sep}`)

/** It follows from the secret key, so that instances which share a folder keep to their own files. */
const prefixOf = ({ secrets }: Owner) =>
  `drydock-${secrets.derive('backup names').toString('hex', 0, 4)}-`

export const datedName = (owner: Owner, time: Date) =>
  `${prefixOf(owner)}${time.toISOString().replace(/:|\.\d+/g, '')}.backup`

export const nameBeforeMigration = (owner: Owner, number: number) =>
  `${prefixOf(owner)}before-migration-${number}.backup`

/** In the order of their names, which for dated ones is that of their age. */
async function ownFiles(owner: Owner) {
  const [folder, prefix] = [backupFolder(owner.config), prefixOf(owner)]
  const files = []
  for (const name of (await readdir(folder)).toSorted()) {
    const path = join(folder, name)
    // Another server may have deleted it just now.
    const found = name.startsWith(prefix) && (await stat(path).catch(() => undefined))
    if (found) files.push({ name, path, ending: name.slice(prefix.length), stats: found })
  }
  return files
}

export async function listBackups(owner: Owner): Promise<BackupFile[]> {
  return (await ownFiles(owner))
    .filter(({ ending }) => DATED.test(ending) || BEFORE_UPGRADE.test(ending))
    .map(({ name, ending, stats }) => ({
      name,
      size: stats.size,
      created: stats.mtime.toISOString(),
      beforeUpgrade: BEFORE_UPGRADE.test(ending),
    }))
    .toSorted((one, other) => other.created.localeCompare(one.created))
}

/** The one that was just written stays, even if a wrong clock has dated others after it. */
export async function deleteOlderBackups(owner: Owner, newest: string, keep: number) {
  const older = (await ownFiles(owner)).filter(
    ({ name, ending }) => DATED.test(ending) && name !== newest,
  )
  for (const { path } of older.toReversed().slice(keep - 1)) await rm(path, { force: true })
}

/** Throws unless a file can be written there. Clears away what a killed server has left. */
export async function prepareFolder(owner: Owner) {
  const folder = backupFolder(owner.config)
  // A folder that the operator named is not created: it may be a share that is not mounted.
  if (!owner.config.backupDir) makeFlushedFolder(folder)
  for (const { name, path, stats } of await ownFiles(owner)) {
    if (name.endsWith(UNFINISHED) && stats.mtime < ago(systemClock, ABANDONED_AFTER))
      await rm(path, { force: true })
  }
  const probe = join(folder, `${prefixOf(owner)}${randomUUID()}${UNFINISHED}`)
  await writeFile(probe, '', { flag: 'wx', mode: 0o600 })
  await rm(probe)
}

export function explainFailure(error: unknown, folder: string): Phrase {
  switch (errorCode(error)) {
    case 'ENOENT':
      return phrase('The folder {folder} does not exist. Create it, or correct BACKUP_DIR.', {
        folder,
      })
    case 'ENOTDIR':
    case 'EEXIST':
      return phrase('{folder} is not a folder. Name one in BACKUP_DIR.', { folder })
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return phrase(
        'Drydock may not write to {folder}. Allow that, or name another folder in BACKUP_DIR.',
        { folder },
      )
    case 'ENOSPC':
    case 'EDQUOT':
      return phrase('There is no room for the backup in {folder}.', { folder })
    default:
      return phrase('The backup failed: {cause}', { cause: errorMessage(error) })
  }
}
