import { join } from 'node:path'
import { inEnglish } from '@drydock/contracts'
import type { Services } from '../../../platform/context.ts'
import { readMigrations } from '../../../platform/database/migrate.ts'
import { CommandError } from '../../../platform/errors.ts'
import { backUp } from './back-up.ts'
import { hasUsers, readAppliedMigrations } from './catalogue.ts'
import { writeBackupFile } from './file.ts'
import { backupFolder, explainFailure, nameBeforeMigration, prepareFolder } from './folder.ts'

/**
 * The file is named after the first migration that it lacks. So a start that fails again and again
 * neither fills the disk, nor replaces the old version's backup with a half-migrated one.
 */
export async function backUpBeforeMigrating(
  services: Pick<Services, 'pool' | 'config' | 'clock' | 'secrets'>,
) {
  const { pool, config, clock } = services
  const applied = await readAppliedMigrations(pool)
  if (applied.length >= readMigrations().length || !(await hasUsers(pool))) return
  const folder = backupFolder(config)
  const path = join(folder, nameBeforeMigration(services, applied.length + 1))
  try {
    await prepareFolder(services)
    await writeBackupFile(path, (output) => backUp(pool, output, { clock }), { verify: true })
  } catch (error) {
    throw new CommandError(
      `The database was not upgraded, since it could not be backed up first. ${inEnglish(explainFailure(error, folder))}`,
    )
  }
  console.log(`Backed up the database to ${path}. Upgrading it now.`)
}
