import { z } from 'zod'
import { CurrentPassword } from '../../accounts/schemas/users.ts'
import { FileReply } from '../../common.ts'
import { operation } from '../../operation.ts'
import { Backups, BackupSchedulePatch } from '../schemas/backups.ts'

export const backupOperations = {
  getBackups: operation({
    method: 'GET',
    path: '/service/backups/',
    summary: 'Get the schedule of backups, its last result, and the files in its folder',
    access: 'permission:ALL',
    response: Backups,
  }),
  updateBackupSchedule: operation({
    method: 'PATCH',
    path: '/service/backups/',
    summary: 'Change the schedule of backups',
    access: 'permission:ALL',
    body: BackupSchedulePatch,
    response: Backups,
  }),
  requestBackup: operation({
    method: 'POST',
    path: '/service/backups/',
    summary: 'Have a backup written to the folder now, in the background',
    access: 'permission:ALL',
    response: Backups,
  }),
  downloadBackup: operation({
    method: 'POST',
    path: '/service/backups/download/',
    summary: 'Download a new backup. Not for bots',
    access: 'permission:ALL',
    body: z.strictObject({
      currentPassword: CurrentPassword.optional().describe(
        'With single sign-on, a sign-in of the last ten minutes takes its place',
      ),
    }),
    response: FileReply,
  }),
}
