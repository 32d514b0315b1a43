import type { ImportOptions, ImportResult } from '@drydock/contracts'
import type { Scan } from '@drydock/scanners'
import { projectNotFound } from '../../access/scopes.ts'
import { userIdOf, type Context } from '../../platform/context.ts'
import { emit } from '../../platform/events.ts'
import { newId } from '../../platform/ids.ts'
import { changeIssues, createIssues } from '../issues/index.ts'
import { planImport, type ImportSetting } from './plan-import.ts'
import { presentImport } from './present.ts'

export interface ScanFile {
  name: string
  sha256: string
}

/** Imports into one project take turns, so that two of the same file give one set of issues. */
async function lockProject({ db }: Context, projectId: string) {
  const rows = await db.$queryRaw<
    unknown[]
  >`SELECT 1 FROM projects WHERE id = ${projectId}::uuid FOR NO KEY UPDATE`
  if (rows.length === 0) throw projectNotFound()
}

async function applyScan(ctx: Context, scan: Scan, setting: ImportSetting, importId: string) {
  const plan = await planImport(ctx, scan, setting)
  await createIssues(ctx, setting.projectId, plan.newIssues, { importId })
  const changedIds = await changeIssues(ctx, plan.edits, { importId })
  if (setting.isNewScan) {
    await ctx.db
      .$executeRaw`UPDATE issues SET "lastSeen" = ${ctx.clock.now()} WHERE id = ANY(${[...plan.seenIds]}::uuid[])`
  }
  const reopened = plan.matchedIds.filter((id) => plan.reopenedIds.has(id)).length
  const updated = plan.matchedIds.filter((id) => changedIds.has(id)).length - reopened
  const unchanged = plan.matchedIds.length - updated - reopened
  return {
    created: plan.newIssues.length,
    updated,
    unchanged,
    reopened,
    closed: plan.closedIds.length,
  }
}

async function runImport(
  ctx: Context,
  projectId: string,
  scan: Scan,
  file: ScanFile,
  options: ImportOptions,
) {
  await lockProject(ctx, projectId)
  const { closeMissing, source = scan.tool, minScore = null } = options
  const latest = await ctx.db.import.findFirst({
    where: { projectId, source },
    orderBy: { sequence: 'desc' },
  })
  const isNewScan = latest?.fileHash !== file.sha256
  const isRepeat =
    !isNewScan && latest.minScore === minScore && (latest.closeMissing || !closeMissing)

  const at = ctx.clock.now()
  const id = newId(at)
  const counts = isRepeat
    ? { created: 0, updated: 0, unchanged: scan.findings.length, reopened: 0, closed: 0 }
    : await applyScan(ctx, scan, { projectId, source, closeMissing, isNewScan }, id)

  const failure =
    scan.failed && closeMissing
      ? ['The report says that the scan failed, so nothing was closed.']
      : []
  const record = await ctx.db.import.create({
    data: {
      id,
      projectId,
      at,
      source,
      minScore,
      ...counts,
      // A repeat stands for the import that it repeats, which may have closed what was missing.
      closeMissing: isRepeat ? latest.closeMissing : closeMissing,
      authorId: userIdOf(ctx.actor),
      fileName: file.name,
      fileHash: file.sha256,
      format: scan.format,
      records: scan.records,
      skipped: scan.skipped,
      warnings: [...failure, ...scan.warnings],
    },
    include: { author: true },
  })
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
  scan: Scan,
  file: ScanFile,
  options: ImportOptions,
): Promise<ImportResult> {
  const ctx: Context = { ...caller, origin: 'import' }
  try {
    return await ctx.transaction(async () => {
      const result = await runImport(ctx, projectId, scan, file, options)
      if (options.dryRun) throw new DryRun({ ...result, id: null })
      return result
    })
  } catch (error) {
    if (error instanceof DryRun) return error.result
    throw error
  }
}
