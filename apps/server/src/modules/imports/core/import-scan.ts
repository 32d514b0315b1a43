import { inEnglish, type ImportOptions, type ImportReply } from '@drydock/contracts'
import type { Scan } from '@drydock/scanners'
import type { Context } from '../../../platform/context.ts'
import { newId } from '../../../platform/ids.ts'
import { storablePhrase } from '../../../platform/stored-phrases.ts'
import { applyScan } from './apply-scan.ts'
import { createStateReader } from './carried-state.ts'
import { judgeImport } from './gate.ts'
import type { ImportSetting } from './plan-import.ts'
import {
  countOpen,
  finishImport,
  latestImport,
  lockProject,
  repeats,
  requestColumns,
  type ScanFile,
} from './record.ts'
import type { BatchedScan } from './spool.ts'

async function runImport(
  ctx: Context,
  projectId: string,
  scan: BatchedScan,
  file: ScanFile,
  options: ImportOptions,
  id: string,
) {
  await lockProject(ctx, projectId)
  const { closeMissing, source = scan.tool, minScore } = options
  const request = requestColumns(ctx, file, options)
  const latest = await latestImport(ctx, projectId, source)
  const isNewScan = latest?.fileHash !== file.sha256
  const isRepeat = latest !== null && repeats(latest, request)

  const { stateOf, warningsSoFar } = await createStateReader(ctx, projectId, options.mapping)
  const setting: ImportSetting = {
    projectId,
    source,
    closeMissing: closeMissing && !scan.failed && !isRepeat,
    minScore,
    isNewScan,
    isRepeat,
    stateOf,
  }
  const { outcomes, seenIds, leftDeleted } = await applyScan(ctx, scan, setting, id)
  const warnings = warningsSoFar()
  const counts = {
    created: outcomes.created.length,
    updated: outcomes.updated.length,
    unchanged: outcomes.unchanged.length + leftDeleted,
    reopened: outcomes.reopened.length,
    closed: outcomes.closed.length,
  }
  if (scan.failed && closeMissing)
    warnings.unshift('The scan failed or is incomplete, so nothing was closed.')
  const warningPhrases = [...warnings, ...scan.warnings].map(storablePhrase)

  const record = await ctx.db.import.create({
    data: {
      id,
      projectId,
      source,
      ...request,
      ...counts,
      // A repeat keeps `closeMissing` from the import that it repeats.
      closeMissing: isRepeat ? latest.closeMissing : closeMissing,
      format: scan.format,
      tool: scan.tool,
      scanFailed: scan.failed,
      records: scan.records,
      skipped: scan.skipped,
      open: await countOpen(ctx, [...outcomes.created, ...seenIds]),
      warnings: warningPhrases.map(inEnglish),
      warningPhrases,
    },
    include: { author: true },
  })
  const gate = await judgeImport(ctx, record, { createdIds: outcomes.created, seenIds }, options)
  return { ...(await finishImport(ctx, record, outcomes)), gate }
}

/** Rolls a dry run back, carrying its result out. */
class DryRun extends Error {
  constructor(readonly result: ImportReply) {
    super('Dry run')
  }
}

/** Stores a scan, all or nothing. A dry run does the same work, so its counts cannot differ. */
export async function importScan(
  caller: Context,
  projectId: string,
  scan: Scan | BatchedScan,
  file: ScanFile,
  options: ImportOptions,
  id = newId(caller.clock.now()),
): Promise<ImportReply> {
  const ctx: Context = { ...caller, origin: 'import' }
  const batched = 'batches' in scan ? scan : { ...scan, batches: [scan.findings] }
  try {
    return await ctx.transaction(async () => {
      const result = await runImport(ctx, projectId, batched, file, options, id)
      if (options.dryRun) throw new DryRun({ ...result, id: null })
      return result
    })
  } catch (error) {
    if (error instanceof DryRun) return error.result
    throw error
  }
}
