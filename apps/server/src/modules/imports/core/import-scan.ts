import { dayIn, inEnglish, phrase, type ImportOptions, type ImportReply } from '@drydock/contracts'
import { createCoverageTest, type Scan } from '@drydock/scanners'
import { lockImports } from '../../../access/scopes.ts'
import type { Context } from '../../../platform/context.ts'
import { newId } from '../../../platform/ids.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { storablePhrase } from '../../../platform/stored-phrases.ts'
import { recordScannedHosts } from '../../issues/hosts/index.ts'
import { applyScan } from './apply-scan.ts'
import { createStateReader } from './carried-state.ts'
import { judgeImport } from './gate.ts'
import type { ImportSetting } from './plan/plan.ts'
import {
  countOpen,
  finishImport,
  latestImport,
  repeats,
  requestColumns,
  type ScanFile,
} from './record.ts'
import { isLateScan, scanDateOf, spellingOf, suggestSource, targetOf } from './sources.ts'
import type { BatchedScan } from './spool.ts'

async function runImport(
  ctx: Context,
  projectId: string,
  scan: BatchedScan,
  file: ScanFile,
  options: ImportOptions,
  id: string,
) {
  await lockImports(ctx, projectId)
  const { closeMissing, minScore } = options
  const { format, tool, failed } = scan
  const source = await spellingOf(ctx, projectId, options.source ?? tool)
  const isNamed = options.source !== undefined
  const target = await targetOf(ctx, scan, { projectId, source, isNamed })
  const kind = { projectId, source, format, tool, target }
  const request = requestColumns(ctx, file, options)
  const latest = await latestImport(ctx, projectId, source)
  const isRepeat = latest !== null && repeats(latest, request)
  const { now, today, timezone } = await readCalendar(ctx)
  const scannedAt = scanDateOf(scan, now)
  const at = scannedAt && scannedAt < now ? scannedAt : now
  const isLate = scannedAt !== null && (await isLateScan(ctx, kind, file.sha256, scannedAt))

  const { stateOf, warningsSoFar } = await createStateReader(ctx, projectId, options.mapping)
  const setting: ImportSetting = {
    ...kind,
    importId: id,
    tools: [tool, ...(scan.coverage.otherTools ?? [])],
    isNamed,
    closeMissing: closeMissing && !isRepeat,
    draft: request.draft,
    minScore,
    tags: request.tags,
    at,
    day: dayIn(timezone, at),
    today,
    isLate,
    isNewScan: latest?.fileHash !== file.sha256,
    isRepeat,
    isDryRun: options.dryRun ?? false,
    covers: failed || isLate ? () => false : createCoverageTest(scan.coverage, request.coversAll),
    stateOf,
  }
  const applied = await applyScan(ctx, scan, setting)
  const { counts, issueIds, seenIds, occurrences, arrivals, adopter, handedOverCount } = applied
  // Readers see the list of hosts, and its open ports would tell them what the drafts hold.
  if (setting.isNewScan && !setting.draft)
    await recordScannedHosts(ctx, projectId, scan.hosts, setting)
  const warnings = warningsSoFar()
  if (failed && closeMissing)
    warnings.unshift('The scan failed or is incomplete, so nothing was closed.')
  else if (isLate)
    warnings.unshift("This scan is older than its source's latest, so it closes nothing.")
  if (handedOverCount > 0)
    warnings.push(
      phrase(
        '{count, plural, one {# finding was} other {# findings were}} left alone, since a scanner has adopted {count, plural, one {it} other {them}}.',
        { count: handedOverCount },
      ),
    )
  if (applied.discardedCount > 0)
    warnings.push(
      phrase(
        '{count, plural, one {# finding was left out, since its draft was} other {# findings were left out, since their drafts were}} discarded.',
        { count: applied.discardedCount },
      ),
    )
  if (options.failOnNew !== undefined && !latest)
    warnings.push(
      phrase('The source {source} has no earlier scan, so every finding counts as new.', {
        source,
      }),
    )
  const warningPhrases = [...warnings, ...scan.warnings].map(storablePhrase)

  const record = await ctx.db.import.create({
    data: {
      id,
      ...kind,
      ...request,
      ...counts,
      // A repeat keeps these from the import that it repeats.
      ...(isRepeat && { closeMissing: latest.closeMissing, coversAll: latest.coversAll }),
      occurrences,
      adopted: adopter.count,
      undoable: true,
      scannedAt,
      scanFailed: failed,
      records: scan.records,
      skipped: scan.skipped,
      open: await countOpen(ctx, [...issueIds.created, ...seenIds]),
      warnings: warningPhrases.map(inEnglish),
      warningPhrases,
    },
    include: { author: true },
  })
  await adopter.record()
  const judged = { createdIds: issueIds.created, seenIds, arrivals }
  const gate = await judgeImport(ctx, record, judged, options)
  const adoptions = adopter.count > 0 ? adopter.list() : undefined
  return {
    ...(await finishImport(ctx, record, issueIds)),
    gate,
    adoptions,
    encoding: scan.encoding,
  }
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
  const batched = 'batches' in scan ? scan : { ...scan, batches: () => [scan.findings] }
  const asksForSource = options.dryRun && options.source === undefined
  const suggestedSource = asksForSource ? await suggestSource(ctx, projectId, batched) : undefined
  try {
    return await ctx.transaction(async () => {
      const result = await runImport(ctx, projectId, batched, file, options, id)
      if (options.dryRun) throw new DryRun({ ...result, id: null, canUndo: false, suggestedSource })
      return result
    })
  } catch (error) {
    if (error instanceof DryRun) return error.result
    throw error
  }
}
