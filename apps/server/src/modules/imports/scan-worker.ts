// Parses reports in a thread of its own, so that the server keeps answering.
import { createReadStream } from 'node:fs'
import { parentPort } from 'node:worker_threads'
import {
  previewScan,
  readScan,
  ScanError,
  type Preview,
  type Scan,
  type ScanFault,
  type ScanOptions,
} from '@drydock/scanners'

export interface ScanResults {
  scan: Scan
  preview: Preview
}

export interface ScanTask {
  wanted: keyof ScanResults
  path: string
  options: ScanOptions
}

export type ScanOutcome = Partial<ScanResults> | { refusal: string; fault: ScanFault }

async function run({ wanted, path, options }: ScanTask): Promise<ScanOutcome> {
  const source = () => createReadStream(path)
  try {
    return wanted === 'scan'
      ? { scan: await readScan(source, options) }
      : { preview: await previewScan(source, options.mapping) }
  } catch (error) {
    if (!(error instanceof ScanError)) throw error
    return { refusal: error.message, fault: error.fault }
  }
}

// An unexpected error ends the thread, which is how the server hears of it.
parentPort?.on(
  'message',
  (task: ScanTask) => void run(task).then((outcome) => parentPort?.postMessage(outcome)),
)
