import { AppError, tooLarge } from '../../platform/errors.ts'
import { isExhausted, workerTask } from '../../platform/worker.ts'
import type { Report } from './report-data.ts'
import type { ReportOutcome, ReportTask } from './report-worker.ts'

export const WORD_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'

const MANY_PICTURES = 100

const runReportWorker = workerTask<ReportTask, ReportOutcome>('report-worker', import.meta.url)

async function inWorker(task: ReportTask): Promise<Uint8Array> {
  const pictures = 'report' in task ? [...task.report.pictures.values()] : []
  const options = { isLarge: pictures.length > MANY_PICTURES, handOver: pictures }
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

export const renderHtml = (report: Report) => inWorker({ kind: 'html', report })

export const renderWord = (report: Report, template: Uint8Array | undefined, debug: boolean) =>
  inWorker({ kind: 'word', report, template, debug })

/** Refuses a template that could not be filled. */
export const checkTemplate = (template: Uint8Array) => inWorker({ kind: 'check', template })

export const builtInTemplate = () => inWorker({ kind: 'builtIn' })
