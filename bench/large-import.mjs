// Imports a generated 150 MB Nessus file into the built server, and measures the server meanwhile.
//   npm run build && scripts/with-postgres node bench/large-import.mjs [typical|evidence] [queued]
import { mkdtempSync, openAsBlob, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { nessusFile } from './nessus-file.mjs'
import { startServer } from './server.mjs'

const PROBE_PAUSE_MS = 100

const [shape = 'typical', mode] = process.argv.slice(2)

const folder = mkdtempSync(join(tmpdir(), 'drydock-bench-'))
const path = join(folder, 'large.nessus')
await writeFile(path, nessusFile(shape, 150 * 2 ** 20))

const { call, peakMegabytes, stop } = await startServer()

async function importFile(projectId) {
  const form = new FormData()
  form.set('wait', String(mode !== 'queued'))
  form.set('file', await openAsBlob(path), 'large.nessus')
  let result = await call(`/projects/${projectId}/imports/`, form)
  while (result.state === 'queued') {
    await sleep(500)
    result = await call(`/projects/${projectId}/imports/${result.id}/`)
  }
  if (result.error) throw new Error(result.error)
  return result
}

async function measure(projectId) {
  const started = performance.now()
  const latencies = []
  const importing = importFile(projectId)
  while (!(await Promise.race([importing, sleep(PROBE_PAUSE_MS)]))) {
    const asked = performance.now()
    await call(`/projects/${projectId}/`)
    latencies.push(Math.round(performance.now() - asked))
  }
  const { records, created, updated, unchanged } = await importing
  latencies.sort((a, b) => a - b)
  return {
    records,
    created,
    updated,
    unchanged,
    seconds: Math.round((performance.now() - started) / 1000),
    peakMB: peakMegabytes(),
    medianReplyMs: latencies[latencies.length >> 1],
    slowestReplyMs: latencies.at(-1),
  }
}

try {
  const projectData = { name: 'Benchmark', startDate: '2026-01-01', completionDate: '2026-12-31' }
  const { id } = await call('/projects/', { projectData })
  const first = await measure(id)
  // The worst rescan: every host's evidence differs.
  await writeFile(path, nessusFile(shape, 150 * 2 ** 20, 2))
  console.table({ first, rescan: await measure(id) })
} finally {
  await stop()
  rmSync(folder, { recursive: true })
}
