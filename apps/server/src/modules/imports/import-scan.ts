import { SCORE_WORDS, type ImportOptions, type ImportResult, type Score } from '@drydock/contracts'
import type { Scan } from '@drydock/scanners'
import { projectNotFound } from '../../access/scopes.ts'
import { userIdOf, type Context } from '../../platform/context.ts'
import { insertRows } from '../../platform/database/bulk.ts'
import { emit } from '../../platform/events.ts'
import { newId } from '../../platform/ids.ts'
import { applyScan } from './apply-scan.ts'
import { createStateReader } from './carried-state.ts'
import type { ImportSetting } from './plan-import.ts'
import { presentImport } from './present.ts'
import type { BatchedScan } from './spool.ts'

export interface ScanFile {
  name: string
  sha256: string
}

/** Imports into one project take turns, so that two of the same file give one set of issues. */
export async function lockProject({ db }: Context, projectId: string) {
  const rows = await db.$queryRaw<
    unknown[]
  >`SELECT 1 FROM projects WHERE id = ${projectId}::uuid FOR NO KEY UPDATE`
  if (rows.length === 0) throw projectNotFound()
}

/** What an import's record keeps of the request. */
export const requestColumns = (ctx: Context, file: ScanFile, options: ImportOptions) => ({
  at: ctx.clock.now(),
  authorId: userIdOf(ctx.actor),
  fileName: file.name,
  fileHash: file.sha256,
  closeMissing: options.closeMissing,
  minScore: options.minScore ?? null,
  mapping: options.mapping ? JSON.stringify(options.mapping) : null,
})

async function countOpen({ db }: Context, ids: string[]): Promise<Record<string, number>> {
  const rows = await db.$queryRaw<{ totalScore: Score | null; count: number }[]>`
    SELECT "totalScore", count(*)::int FROM issues
    WHERE id = ANY(${ids}::uuid[]) AND resolution IS NULL GROUP BY 1`
  return Object.fromEntries(
    rows.map(({ totalScore, count }) => [
      totalScore === null ? 'unscored' : SCORE_WORDS[totalScore],
      count,
    ]),
  )
}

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
  const latest = await ctx.db.import.findFirst({
    where: { projectId, source, state: 'done' },
    orderBy: { sequence: 'desc' },
  })
  const isNewScan = latest?.fileHash !== file.sha256
  const isRepeat =
    !isNewScan &&
    latest.minScore === request.minScore &&
    latest.mapping === request.mapping &&
    (latest.closeMissing || !closeMissing)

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

  const record = await ctx.db.import.create({
    data: {
      id,
      projectId,
      source,
      ...request,
      ...counts,
      // A repeat stands for the import that it repeats, which may have closed what was missing.
      closeMissing: isRepeat ? latest.closeMissing : closeMissing,
      format: scan.format,
      scanFailed: scan.failed,
      records: scan.records,
      skipped: scan.skipped,
      open: await countOpen(ctx, [...outcomes.created, ...seenIds]),
      warnings: [...warnings, ...scan.warnings],
    },
    include: { author: true },
  })
  await insertRows(
    ctx.db,
    'import_outcomes',
    Object.entries(outcomes).map(([outcome, issueIds]) => ({ importId: id, outcome, issueIds })),
  )
  await emit(ctx, 'import.finished', { importId: id, source, ...counts }, projectId)
  return presentImport(record)
}

/** Rolls a dry run back, carrying its result out. */
class DryRun extends Error {
  constructor(readonly result: ImportResult) {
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
): Promise<ImportResult> {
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
