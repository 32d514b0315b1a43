import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { BackupSchedule, dayIn, Phrase, PhrasedError } from '@drydock/contracts'
import { z } from 'zod'
import { HOUR } from '../../../platform/clock.ts'
import type { Context, Services } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { emit } from '../../../platform/events.ts'
import { scheduled } from '../../../platform/jobs.ts'
import { isOutboundHeld } from '../../../platform/outbound/index.ts'
import { readSystemSettings, storedSetting } from '../../../platform/settings.ts'
import { errorColumns } from '../../../platform/stored-phrases.ts'
import { writeBackupFile } from './file.ts'
import { backupFolder, deleteOlderBackups, explainFailure, prepareFolder } from './folder.ts'
import { withSnapshot } from './snapshot.ts'

const State = z.object({
  schedule: BackupSchedule,
  /** Names the latest request of an admin, until a backup that began after it has ended. */
  requestId: z.string().nullable(),
  last: z
    .object({ at: z.string(), error: z.string().nullable(), errorPhrase: Phrase.nullable() })
    .nullable(),
})
type State = z.output<typeof State>

const storedState = storedSetting('backups', State)

export const readState = async (services: Services): Promise<State> =>
  (await storedState.read(services)) ?? {
    schedule: { enabled: false, hour: 2, keep: 7 },
    requestId: null,
    last: null,
  }

/** Returns the state from before the change. */
export async function changeState(ctx: Context, change: (state: State) => Partial<State>) {
  await takeLock(ctx, 'backups')
  const state = await readState(ctx)
  await storedState.write(ctx, { ...state, ...change(state) })
  return state
}

/** Whether the schedule's hour has come round since the last attempt. */
async function isNewDay(ctx: Context, { schedule, last }: State) {
  if (!last) return true
  const { timezone } = await readSystemSettings(ctx)
  const dayOf = (time: number) => dayIn(timezone, new Date(time - schedule.hour * HOUR))
  return dayOf(ctx.clock.now().getTime()) !== dayOf(Date.parse(last.at))
}

async function writeToFolder(ctx: Context) {
  await prepareFolder(ctx)
  return withSnapshot(ctx, async ({ path, name, size }) => {
    await writeBackupFile(
      join(backupFolder(ctx.config), name),
      (output) => pipeline(createReadStream(path), output),
      { verify: true },
    )
    await deleteOlderBackups(ctx, name, (await readState(ctx)).schedule.keep)
    return { name, size }
  })
}

async function backUpIfDue(ctx: Context) {
  const state = await readState(ctx)
  const isFirstTry = state.requestId !== null || (await isNewDay(ctx, state))
  const isDue = state.requestId || (state.schedule.enabled && (isFirstTry || state.last?.error))
  // A rehearsal's copy must not push the original's backups out of their folder.
  if (!isDue || (await isOutboundHeld(ctx))) return

  const at = ctx.clock.now().toISOString()
  const record = (failure: Omit<NonNullable<State['last']>, 'at'>) =>
    changeState(ctx, ({ requestId }) => ({
      last: { at, ...failure },
      requestId: requestId === state.requestId ? null : requestId,
    }))
  let written: { name: string; size: number }
  try {
    written = await writeToFolder(ctx)
  } catch (err) {
    ctx.log.error({ err }, 'A backup failed')
    const failure = errorColumns(
      err instanceof PhrasedError ? err.phrase : explainFailure(err, backupFolder(ctx.config)),
    )
    return ctx.transaction(async () => {
      await record(failure)
      // The hourly attempts that follow tell nobody again.
      if (isFirstTry) await emit(ctx, 'backup.failed', { reason: failure.error })
    })
  }
  await ctx.transaction(async () => {
    await record({ error: null, errorPhrase: null })
    await emit(ctx, 'backup.written', written)
  })
}

/** It looks each hour, so a server that was down at the set hour catches up. */
export const backUpToFolder = scheduled('back-up', '1 * * * *', backUpIfDue)
