// Parses reports in a process of its own, so that the server keeps answering whatever they need.
import { createReadStream } from 'node:fs'
import { phrase, type Phrase } from '@drydock/contracts'
import {
  previewScan,
  ScanError,
  streamScan,
  type Preview,
  type ScanFault,
  type ScanOptions,
} from '@drydock/scanners'
import { answerTasks } from '../../../platform/worker-process.ts'
import { createSpool, type SpooledScan } from './spool.ts'

export interface ScanResults {
  scan: SpooledScan
  preview: Preview
}

export interface ScanTask {
  path: string
  options: ScanOptions
  /** Where the findings go. Without it, the task is a preview. */
  folder?: string
}

export type ScanOutcome = Partial<ScanResults> | { refusal: Phrase; fault: ScanFault }

async function run({ path, options, folder }: ScanTask): Promise<ScanOutcome> {
  const source = () => createReadStream(path)
  try {
    if (!folder) return { preview: await previewScan(source, options.mapping) }
    const spool = createSpool(folder)
    return { scan: spool.end(await streamScan(source, options, spool.add)) }
  } catch (error) {
    // A string, a list or a pattern match is larger than JavaScript allows.
    if (error instanceof RangeError)
      return {
        refusal: phrase('A value in the file is too large to read: {message}.', {
          message: error.message,
        }),
        fault: 'size',
      }
    if (!(error instanceof ScanError)) throw error
    return { refusal: error.phrase, fault: error.fault }
  }
}

answerTasks(run)
