// A pipeline often sends the very same file again. That changes no issue, so the file need not be read.
import type { ImportOptions, ImportReply } from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { newId } from '../../../platform/ids.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { judgeImport } from './gate.ts'
import {
  countOpen,
  finishImport,
  latestImport,
  lockProject,
  repeats,
  requestColumns,
  type ScanFile,
} from './record.ts'

/** Its issues that still exist, and whether it reported each or only found it also present. */
const issuesOf = (ctx: Context, importId: string) => ctx.sql.query<
  { id: string; isReported: boolean }[]
>`
  SELECT id, outcome <> 'alsoPresent' AS "isReported"
  FROM import_outcomes, unnest("issueIds") found (id) JOIN ${ISSUES} issue USING (id)
  WHERE "importId" = ${importId}::uuid AND outcome <> 'closed'`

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
  const source = options.source ?? known.tool
  const request = requestColumns(ctx, file, options)

  return ctx.transaction(async () => {
    await lockProject(ctx, projectId)
    const latest = await latestImport(ctx, projectId, source)
    if (!latest || !repeats(latest, request)) return undefined
    const { format, tool, records, skipped, closeMissing } = latest
    // Warnings depend on the options and on the project's statuses.
    if (latest.scanFailed || latest.warnings.length > 0 || (options.format ?? format) !== format)
      return undefined
    const issues = await issuesOf(ctx, latest.id)
    // A finding with several issues is matched by their statuses, which needs the file.
    if (issues.some(({ isReported }) => !isReported)) return undefined

    const ids = issues.map(({ id }) => id)
    const record = await ctx.db.import.create({
      data: {
        id: newId(request.at),
        projectId,
        source,
        ...request,
        closeMissing,
        format,
        tool,
        records,
        skipped,
        created: 0,
        updated: 0,
        reopened: 0,
        closed: 0,
        warnings: [],
        unchanged: latest.created + latest.updated + latest.unchanged + latest.reopened,
        open: await countOpen(ctx, ids),
      },
      include: { author: true },
    })
    const gate = await judgeImport(ctx, record, { createdIds: [], seenIds: ids }, options)
    return { ...(await finishImport(ctx, record, { unchanged: ids })), gate }
  })
}
