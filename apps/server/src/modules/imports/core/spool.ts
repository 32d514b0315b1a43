// Findings go from the parser's process to the database through files, so that the server never holds them all.
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Finding, Scan } from '@drydock/scanners'

export type ScanSummary = Omit<Scan, 'findings'>
export type SpooledScan = ScanSummary & { batchPaths: string[] }
export type BatchedScan = ScanSummary & {
  batches: () => Iterable<Finding[]> | AsyncIterable<Finding[]>
}

const BATCH_CHARACTERS = 1_500_000
const BATCH_FINDINGS = 1_000

export async function spool({ findings, ...summary }: Scan, folder: string): Promise<SpooledScan> {
  const batchPaths: string[] = []
  let batch: string[] = []
  let size = 0
  for (const finding of findings) {
    const json = JSON.stringify(finding)
    batch.push(json)
    size += json.length
    const isFull = size >= BATCH_CHARACTERS || batch.length === BATCH_FINDINGS
    if (!isFull && finding !== findings.at(-1)) continue
    const path = join(folder, `${batchPaths.length}.json`)
    await writeFile(path, `[${batch.join(',')}]`)
    batchPaths.push(path)
    batch = []
    size = 0
  }
  return { ...summary, batchPaths }
}

export function unspool({ batchPaths, ...summary }: SpooledScan): BatchedScan {
  async function* batches() {
    for (const path of batchPaths) yield JSON.parse(String(await readFile(path))) as Finding[]
  }
  return { ...summary, batches }
}
