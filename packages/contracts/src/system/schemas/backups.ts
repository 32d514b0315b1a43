import { z } from 'zod'
import { Instant, Phrase } from '../../common.ts'

const HOUR_RULE = 'Give an hour from 0 to 23.'
const KEEP_RULE = 'Keep 1 to 365 backups.'

export const BackupSchedule = z.object({
  enabled: z.boolean().describe('Whether a backup is written to the folder each day'),
  hour: z
    .int(HOUR_RULE)
    .min(0, HOUR_RULE)
    .max(23, HOUR_RULE)
    .describe("In the instance's time zone"),
  keep: z
    .int(KEEP_RULE)
    .min(1, KEEP_RULE)
    .max(365, KEEP_RULE)
    .describe('Older ones are deleted once a new one is whole'),
})
export type BackupSchedule = z.output<typeof BackupSchedule>

export const BackupSchedulePatch = z.strictObject(BackupSchedule.shape).partial()

export const BackupFile = z.object({
  name: z.string(),
  size: z.number(),
  created: Instant,
  beforeUpgrade: z.boolean().describe('Drydock never deletes these'),
})
export type BackupFile = z.output<typeof BackupFile>

export const Backups = z
  .object({
    schedule: BackupSchedule,
    folder: z.string().describe('On the server, from `BACKUP_DIR`'),
    isInDataDir: z.boolean(),
    isHeld: z.boolean().describe('After a restore, nothing is written until an admin resumes'),
    isRequested: z.boolean().describe('A backup that an admin asked for has yet to end'),
    last: z
      .object({ at: Instant, error: z.string().nullable(), errorPhrase: Phrase.nullable() })
      .nullable()
      .describe('The latest attempt to write to the folder'),
    files: z.array(BackupFile).describe("This instance's backups in the folder, newest first"),
  })
  .meta({ id: 'Backups' })
export type Backups = z.output<typeof Backups>
