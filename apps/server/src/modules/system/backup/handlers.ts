import { open } from 'node:fs/promises'
import type { Backups } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { changedFields } from '../../../platform/changed-fields.ts'
import type { Context } from '../../../platform/context.ts'
import { conflict } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { newId } from '../../../platform/ids.ts'
import { isOutboundHeld, requireOutbound } from '../../../platform/outbound/index.ts'
import { confirmIdentity } from '../../accounts/sessions/index.ts'
import { backupFolder, explainFailure, isInDataDir, listBackups, prepareFolder } from './folder.ts'
import { backUpToFolder, changeState, readState } from './schedule.ts'
import { withSnapshot } from './snapshot.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

async function presentBackups(ctx: Context): Promise<Backups> {
  const { schedule, requestId, last } = await readState(ctx)
  return {
    schedule,
    last,
    folder: backupFolder(ctx.config),
    isInDataDir: isInDataDir(ctx.config),
    isHeld: await isOutboundHeld(ctx),
    isRequested: requestId !== null,
    // A folder that cannot be read is explained when it is to be written to.
    files: await listBackups(ctx).catch(() => []),
  }
}

const requireFolder = (ctx: Context) =>
  prepareFolder(ctx).catch((error: unknown) => {
    throw conflict(explainFailure(error, backupFolder(ctx.config)))
  })

// The folder may be a slow share, so no transaction waits for it.
export const backupHandlers = {
  getBackups: presentBackups,

  updateBackupSchedule: {
    async outsideTransaction(ctx, { body }) {
      if (body.enabled) await requireFolder(ctx)
      await ctx.transaction(async () => {
        const before = await changeState(ctx, ({ schedule }) => ({
          schedule: { ...schedule, ...body },
        }))
        if (changedFields(before.schedule, body).length === 0) return
        const after = { ...before.schedule, ...body }
        const changes = valueChanges('backupSchedule', before.schedule, after)
        await emit(ctx, 'backup.schedule_changed', after, null, changes)
        await ctx.jobs.runSoon(backUpToFolder.name)
      })
      return presentBackups(ctx)
    },
  },

  requestBackup: {
    async outsideTransaction(ctx) {
      await requireOutbound(ctx)
      await requireFolder(ctx)
      await ctx.transaction(async () => {
        await changeState(ctx, () => ({ requestId: newId(ctx.clock.now()) }))
        await emit(ctx, 'backup.requested', { folder: backupFolder(ctx.config) })
        await ctx.jobs.runSoon(backUpToFolder.name)
      })
      return presentBackups(ctx)
    },
  },

  downloadBackup: {
    async outsideTransaction(ctx, { body }) {
      await confirmIdentity(ctx, body.currentPassword)
      return withSnapshot(ctx, async ({ path, name, size }) => {
        await ctx.transaction(() => emit(ctx, 'backup.downloaded', { name, size }))
        // An open file outlives its folder.
        const content = (await open(path)).createReadStream()
        return { name, size, content, type: 'application/octet-stream' }
      })
    },
  },
} satisfies SomeHandlers
