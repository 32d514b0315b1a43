import { stat } from 'node:fs/promises'
import { MAPPING_NEEDED, type ImportMapping, type Phrase } from '@drydock/contracts'
import type { ScanFault, ScanOptions } from '@drydock/scanners'
import type { Context } from '../../../platform/context.ts'
import { AppError, invalidField, tooLarge } from '../../../platform/errors.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { inTemporaryFolder } from '../../../platform/temporary-folders.ts'
import { isExhausted, workerTask } from '../../../platform/worker.ts'
import type { ScanOutcome, ScanResults, ScanTask } from './scan-worker.ts'
import { unspool, type BatchedScan } from './spool.ts'

export const SMALL_FILE_BYTES = 256 * 2 ** 10
const LARGE_FILE_BYTES = 10 * 2 ** 20

const runScanWorker = workerTask<ScanTask, ScanOutcome>('scan-worker', import.meta.url)

const REFUSALS: Record<ScanFault, (detail: Phrase) => AppError> = {
  content: (detail) => invalidField('file', detail),
  size: tooLarge,
  mapping: (detail) => new AppError(400, MAPPING_NEEDED, detail, { fields: { mapping: detail } }),
}

async function inWorker<Wanted extends keyof ScanResults>(
  wanted: Wanted,
  task: ScanTask,
): Promise<ScanResults[Wanted]> {
  const { size } = await stat(task.path)
  const options = { isSmall: size <= SMALL_FILE_BYTES, isLarge: size > LARGE_FILE_BYTES }
  const outcome = await runScanWorker(task, options).catch((error: unknown) => {
    if (!isExhausted(error)) throw error
    throw tooLarge('The report needs more memory or time than an import may use. Split the scan.')
  })
  if ('refusal' in outcome) throw REFUSALS[outcome.fault](outcome.refusal)
  const results: Partial<ScanResults> = outcome
  const result = results[wanted]
  if (!result) throw new Error(`The scan worker sent no ${wanted}`)
  return result
}

/** Parses the whole file, and then lets `use` read its findings. */
export async function withParsedUpload<Result>(
  ctx: Context,
  path: string,
  given: ScanOptions,
  use: (scan: BatchedScan) => Promise<Result>,
): Promise<Result> {
  const { now, today } = await readCalendar(ctx)
  const options = { ...given, present: { instant: now.toISOString(), day: today } }
  return inTemporaryFolder('import', async (folder) =>
    use(unspool(await inWorker('scan', { path, options, folder }))),
  )
}

export const previewUpload = (path: string, mapping: ImportMapping | undefined) =>
  inWorker('preview', { path, options: { mapping } })
