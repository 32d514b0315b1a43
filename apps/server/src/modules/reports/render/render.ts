import { join } from 'node:path'
import { AppError, tooLarge } from '../../../platform/errors.ts'
import { isExhausted, workerTask, type TaskOptions } from '../../../platform/worker.ts'
import { convertToPdf } from './pdf.ts'
import { spoolReport, type BatchedReport } from './report-folder.ts'
import type { Layout, ReportOutcome, ReportTask } from './report-worker.ts'

export const WORD_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'

export const MEDIA_TYPES = {
  docx: WORD_TYPE,
  pdf: 'application/pdf',
  html: 'text/html; charset=utf-8',
  json: 'application/json; charset=utf-8',
}

const LARGE_REPORT_BYTES = 10 * 2 ** 20

const runReportWorker = workerTask<ReportTask, ReportOutcome>('report-worker', import.meta.url)

async function inWorker(task: ReportTask, options: TaskOptions = {}): Promise<Uint8Array> {
  const outcome = await runReportWorker(task, options).catch((error: unknown) => {
    if (!isExhausted(error) && !(error instanceof RangeError)) throw error
    throw tooLarge(
      'The document needs more memory or time than a report may use. Choose fewer issues, or a smaller template.',
    )
  })
  if ('content' in outcome) return outcome.content
  const { status, refusal } = outcome
  throw new AppError(status, status === 413 ? 'too_large' : 'invalid', refusal, {
    fields: { template: refusal },
  })
}

/** Writes the document into a temporary folder, and gives its path. */
export async function renderReport(
  batched: BatchedReport,
  layout: Layout,
  { folder, isSmall }: { folder: string; isSmall: boolean },
) {
  runReportWorker.warmUp({ isSmall })
  const { report, size } = await spoolReport(batched, folder)
  const path = join(folder, layout.format === 'pdf' ? 'document.docx' : 'document')
  await inWorker(
    { kind: 'report', report, layout, path },
    { isSmall, isLarge: size > LARGE_REPORT_BYTES },
  )
  return layout.format === 'pdf' ? convertToPdf(path) : path
}

/** Refuses a template that could not be filled. */
export const checkTemplate = (template: Uint8Array) => inWorker({ kind: 'check', template })

export const builtInTemplate = () => inWorker({ kind: 'builtIn' })
