import { open } from 'node:fs/promises'
import { BUILT_IN_TEMPLATE, type DocumentFormat, type FileReply } from '@drydock/contracts'
import { requireFeature, requireRoom } from '../../../access/license.ts'
import type { ProjectScope } from '../../../access/scopes.ts'
import { currentMonth } from '../../../access/usage.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'
import { createKeyedQueue } from '../../../platform/keyed-queue.ts'
import { inTemporaryFolder } from '../../../platform/temporary-folders.ts'
import { renderReport, requireLibreOffice, type Layout } from '../render/index.ts'
import { loadTemplate } from '../templates/index.ts'
import { isSmallReport } from './is-small.ts'
import { loadPictures } from './read-evidence.ts'
import { readReport, type ReadReport, type ReportRequest } from './read-report.ts'

/** A document with pictures may have 100 MB, which is slow to send in the usual 64 kB. */
const READ_BYTES = 2 ** 20

/** Only one small and one other report at a time take memory and room on the disk. */
const runQueued = createKeyedQueue()

export interface LayoutChoice {
  format: DocumentFormat | 'json'
  templateId?: string | undefined
  debug?: boolean
}

/** Refuses at once what the licence or this server does not allow. */
export async function chooseLayout(
  ctx: Context,
  { format, templateId, debug = false }: LayoutChoice,
): Promise<{ layout: Layout; templateName?: string }> {
  await ctx.transaction(() => requireRoom(ctx, 'reportGenerators'))
  if (format === 'html' || format === 'json') return { layout: { format } }
  if (format === 'pdf') await requireLibreOffice()
  if (!templateId || templateId === BUILT_IN_TEMPLATE)
    return { layout: { format, template: undefined, debug } }
  await requireFeature(ctx, 'reportTemplateService')
  const { content, fileName } = await loadTemplate(ctx, templateId)
  return { layout: { format, template: content, debug }, templateName: fileName }
}

/** Gives `use` the path of a document that is gone afterwards. */
export async function withDocument<Result>(
  ctx: Context<UserActor>,
  project: ProjectScope,
  { request, layout }: { request: ReportRequest; layout: Layout },
  use: (path: string, report: ReadReport) => Promise<Result>,
): Promise<Result> {
  const isSmall = await isSmallReport(ctx, project, request)

  async function writeIn(folder: string) {
    const hasOwnTemplate = 'template' in layout && layout.template !== undefined
    const report = await readReport(
      ctx,
      project,
      request,
      hasOwnTemplate || layout.format === 'json',
    )
    const pictures = loadPictures(ctx, layout.format === 'json' ? [] : report.pictures)
    return use(await renderReport({ ...report, pictures }, layout, { folder, isSmall }), report)
  }
  return runQueued(isSmall ? 'small' : 'other', () => inTemporaryFolder('report', writeIn))
}

/** An open file outlives its folder. */
export const contentAt = async (path: string): Promise<FileReply['content']> =>
  (await open(path)).createReadStream({ highWaterMark: READ_BYTES })

/** For the licence and the audit log. It comes last, so that a failed report is free. */
export async function countReport(
  ctx: Context,
  projectId: string,
  details: { format: string; findings: number; template: string | undefined },
) {
  await requireRoom(ctx, 'reportGenerators')
  await ctx.sql.execute`
    INSERT INTO report_counts (month, count) VALUES (${await currentMonth(ctx)}, 1)
    ON CONFLICT (month) DO UPDATE SET count = report_counts.count + 1`
  await emit(ctx, 'report.created', details, projectId)
}
