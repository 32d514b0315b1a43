// Parses reports in a thread of its own, so that the server keeps answering.
import { createReadStream } from 'node:fs'
import { parentPort } from 'node:worker_threads'
import { readScan, ScanError, type Scan, type ScanOptions } from '@drydock/scanners'

export interface ScanTask {
  path: string
  options: ScanOptions
}

export type ScanOutcome = { scan: Scan } | { refusal: string; tooLarge: boolean }

async function run({ path, options }: ScanTask): Promise<ScanOutcome> {
  try {
    return { scan: await readScan(() => createReadStream(path), options) }
  } catch (error) {
    if (!(error instanceof ScanError)) throw error
    return { refusal: error.message, tooLarge: error.tooLarge }
  }
}

// An unexpected error ends the thread, which is how the server hears of it.
parentPort?.on(
  'message',
  (task: ScanTask) => void run(task).then((outcome) => parentPort?.postMessage(outcome)),
)
