// Imports a generated 150 MB Nessus file into the built server, and measures the server meanwhile.
//   npm run build && scripts/with-postgres node bench/large-import.mjs [typical|evidence] [queued]
// It reads /proc, and so runs on Linux only.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, openAsBlob, readFileSync, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { nessusFile } from './nessus-file.mjs'

const MAIN = fileURLToPath(new URL('../apps/server/dist/main.js', import.meta.url))
const PASSWORD = 'only for the benchmark'
const PROBE_PAUSE_MS = 100

const [shape = 'typical', mode] = process.argv.slice(2)
const { TEST_DATABASE_URL, PATH } = process.env
if (!TEST_DATABASE_URL) throw new Error('Run this under scripts/with-postgres.')

const folder = mkdtempSync(join(tmpdir(), 'drydock-bench-'))
const path = join(folder, 'large.nessus')
await writeFile(path, nessusFile(shape, 150 * 2 ** 20))

const server = spawn(process.execPath, [MAIN, 'serve'], {
  env: {
    PATH,
    PORT: '0',
    LOG_LEVEL: 'warn',
    DATA_DIR: folder,
    DATABASE_URL: TEST_DATABASE_URL,
    ADMIN_PASSWORD: PASSWORD,
  },
  stdio: ['ignore', 'pipe', 'inherit'],
})
const stopped = once(server, 'close')

const url = await new Promise((resolve, reject) => {
  server.stdout.on('data', (chunk) => {
    const address = /running at (\S+)/.exec(chunk)?.[1]
    if (address) resolve(address)
  })
  void stopped.then(() => reject(new Error('The server did not start.')))
})

let cookie = ''

async function call(route, body) {
  const isJson = body && !(body instanceof FormData)
  const response = await fetch(`${url}/api${route}`, {
    method: body ? 'POST' : 'GET',
    headers: { cookie, ...(isJson && { 'content-type': 'application/json' }) },
    ...(body && { body: isJson ? JSON.stringify(body) : body }),
  })
  if (!response.ok) throw new Error(`${route}: ${await response.text()}`)
  cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie
  return response.json()
}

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

const peakMegabytes = () =>
  Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1] / 1024)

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
  await call('/session/', { userLogin: 'admin', userPassword: PASSWORD })
  const projectData = { name: 'Benchmark', startDate: '2026-01-01', completionDate: '2026-12-31' }
  const { id } = await call('/projects/', { projectData })
  const first = await measure(id)
  // The worst rescan: every host's evidence differs.
  await writeFile(path, nessusFile(shape, 150 * 2 ** 20, 2))
  console.table({ first, rescan: await measure(id) })
} finally {
  server.kill()
  await stopped
  rmSync(folder, { recursive: true })
}
