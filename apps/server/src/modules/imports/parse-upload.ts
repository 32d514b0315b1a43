import type { Scan, ScanOptions } from '@drydock/scanners'
import { errorCode, invalidField, tooLarge } from '../../platform/errors.ts'
import { workerTask } from '../../platform/worker.ts'
import type { ScanOutcome, ScanTask } from './scan-worker.ts'

const runScanWorker = workerTask<ScanTask, ScanOutcome>('scan-worker', import.meta.url)

export async function parseUpload(path: string, options: ScanOptions): Promise<Scan> {
  const outcome = await runScanWorker({ path, options }).catch((error: unknown) => {
    if (errorCode(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error
    throw tooLarge('The report needs more memory than this server has. Split the scan.')
  })
  if ('scan' in outcome) return outcome.scan
  throw outcome.tooLarge ? tooLarge(outcome.refusal) : invalidField('file', outcome.refusal)
}
