import { MAPPING_NEEDED, type ImportMapping } from '@drydock/contracts'
import type { ScanFault, ScanOptions } from '@drydock/scanners'
import { AppError, errorCode, invalidField, tooLarge } from '../../platform/errors.ts'
import { workerTask } from '../../platform/worker.ts'
import type { ScanOutcome, ScanResults, ScanTask } from './scan-worker.ts'

const runScanWorker = workerTask<ScanTask, ScanOutcome>('scan-worker', import.meta.url)

const REFUSALS: Record<ScanFault, (detail: string) => AppError> = {
  content: (detail) => invalidField('file', detail),
  size: tooLarge,
  mapping: (detail) => new AppError(400, MAPPING_NEEDED, detail, { fields: { mapping: detail } }),
}

async function inWorker<Wanted extends keyof ScanResults>(
  wanted: Wanted,
  path: string,
  options: ScanOptions,
): Promise<ScanResults[Wanted]> {
  const outcome = await runScanWorker({ wanted, path, options }).catch((error: unknown) => {
    if (errorCode(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error
    throw tooLarge('The report needs more memory than an import may use. Split the scan.')
  })
  if ('refusal' in outcome) throw REFUSALS[outcome.fault](outcome.refusal)
  const results: Partial<ScanResults> = outcome
  const result = results[wanted]
  if (!result) throw new Error(`The scan worker sent no ${wanted}`)
  return result
}

export const parseUpload = (path: string, options: ScanOptions) => inWorker('scan', path, options)

export const previewUpload = (path: string, mapping: ImportMapping | undefined) =>
  inWorker('preview', path, { mapping })
