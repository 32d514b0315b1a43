// A pipeline often sends the very same file again. That changes no issue, so the file need not be read.
import type { ImportOptions, ImportReply } from '@drydock/contracts'
import { lockImports } from '../../../access/scopes.ts'
import type { Context } from '../../../platform/context.ts'
import { newId } from '../../../platform/ids.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { judgeImport } from './gate.ts'
import { occurrenceCountsOf } from './present.ts'
import {
  countOpen,
  finishImport,
  latestImport,
  repeats,
  requestColumns,
  type ScanFile,
} from './record.ts'
import { spellingOf } from './sources.ts'

/** Its issues that still exist and are not closed by it, each with what it did to them. */
const issuesOf = (ctx: Context, importId: string) => ctx.sql.query<
  { id: string; outcome: string }[]
>`
  SELECT id, outcome FROM import_outcomes, unnest("issueIds") found (id) JOIN ${ISSUES} issue USING (id)
  WHERE import_outcomes."importId" = ${importId}::uuid AND outcome <> 'closed'`

/** Records the repeat of a source's latest import. Undefined where only reading the file can tell the result. */
export async function repeatImport(
  caller: Context,
  projectId: string,
  file: ScanFile,
  options: ImportOptions,
): Promise<ImportReply | undefined> {
  const ctx: Context = { ...caller, origin: 'import' }
  const known = await ctx.db.import.findFirst({
    where: { projectId, fileHash: file.sha256, tool: { not: null } },
    orderBy: { sequence: 'desc' },
  })
  if (!known?.tool || options.dryRun) return undefined
  const source = await spellingOf(ctx, projectId, options.source ?? known.tool)
  const request = requestColumns(ctx, file, options)

  return ctx.transaction(async () => {
    await lockImports(ctx, projectId)
    const latest = await latestImport(ctx, projectId, source)
    if (!latest || !repeats(latest, request)) return undefined
    const { format, tool, target, scannedAt, records, skipped, closeMissing, coversAll } = latest
    // Warnings depend on the options and on the project's statuses.
    if (latest.scanFailed || latest.warnings.length > 0 || (options.format ?? format) !== format)
      return undefined
    const issues = await issuesOf(ctx, latest.id)
    // A finding with several issues is matched by their statuses, which needs the file.
    if (issues.some(({ outcome }) => outcome === 'alsoPresent')) return undefined

    const ids = issues.flatMap(({ id, outcome }) => (outcome === 'notScanned' ? [] : id))
    const notScanned = issues.flatMap(({ id, outcome }) => (outcome === 'notScanned' ? id : []))
    const record = await ctx.db.import.create({
      data: {
        id: newId(request.at),
        projectId,
        source,
        ...request,
        closeMissing,
        coversAll,
        undoable: true,
        format,
        tool,
        target,
        scannedAt,
        records,
        skipped,
        created: 0,
        updated: 0,
        reopened: 0,
        closed: 0,
        occurrences: { notScanned: occurrenceCountsOf(latest).notScanned },
        warnings: [],
        unchanged: latest.created + latest.updated + latest.unchanged + latest.reopened,
        open: await countOpen(ctx, ids),
      },
      include: { author: true },
    })
    const gate = await judgeImport(
      ctx,
      record,
      { createdIds: [], seenIds: ids, arrivals: new Map() },
      options,
    )
    return { ...(await finishImport(ctx, record, { unchanged: ids, notScanned })), gate }
  })
}
