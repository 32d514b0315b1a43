// Findings go from the parser's process to the database through files, so that the server never holds them all.
import { writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Finding, ScanSummary } from '@drydock/scanners'

export type SpooledScan = ScanSummary & { batchPaths: string[] }
export type BatchedScan = ScanSummary & {
  batches: () => Iterable<Finding[]> | AsyncIterable<Finding[]>
}

const BATCH_CHARACTERS = 1_500_000
const BATCH_FINDINGS = 1_000

/** For the parser's process, which has nothing else to do while it writes. */
export function createSpool(folder: string) {
  const batchPaths: string[] = []
  let batch: string[] = []
  let size = 0

  function flush() {
    const path = join(folder, `${batchPaths.length}.json`)
    writeFileSync(path, `[${batch.join(',')}]`)
    batchPaths.push(path)
    batch = []
    size = 0
  }

  function add(finding: Finding) {
    const json = JSON.stringify(finding)
    batch.push(json)
    size += json.length
    if (size >= BATCH_CHARACTERS || batch.length === BATCH_FINDINGS) flush()
  }

  function end(summary: ScanSummary): SpooledScan {
    if (batch.length > 0) flush()
    return { ...summary, batchPaths }
  }

  return { add, end }
}

export function unspool({ batchPaths, ...summary }: SpooledScan): BatchedScan {
  async function* batches() {
    for (const path of batchPaths) yield JSON.parse(String(await readFile(path))) as Finding[]
  }
  return { ...summary, batches }
}
