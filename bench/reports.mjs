// Times CSV exports of 10,000 and 100,000 issues, and reports of 500 findings with a screenshot each.
//   npm run build && scripts/with-postgres node bench/reports.mjs
import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { crc32, deflateSync } from 'node:zlib'
import { startServer } from './server.mjs'

const RUNS = 3
const PROBE_PAUSE_MS = 100
const PROSE =
  'The search form passes its `q` parameter to the database **without escaping**, so a visitor can read any table. '

const finding = (index) => ({
  title: `Injection in search form ${index}`,
  severity: ['Info', 'Low', 'Medium', 'High', 'Critical'][index % 5],
  endpoints: [`https://host${index % 500}.example.com/search`],
  description: PROSE.repeat(4),
  steps_to_reproduce: '1. Open the form\n2. Enter `"; --`\n   - in any field\n3. Send it',
  mitigation: PROSE,
  cwe: 89,
})

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  chunk.writeUInt32BE(data.length)
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4)
  return chunk
}

/** 1280 by 720, grey, with enough noise to take about 150 KB. */
function screenshot() {
  const header = Buffer.from([0, 0, 5, 0, 0, 0, 2, 208, 8, 0, 0, 0, 0])
  const rows = Array.from({ length: 720 }, () => [Buffer.alloc(1081), randomBytes(200)])
  const chunks = [
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks])
}

function formWith(content, name) {
  const form = new FormData()
  form.set('file', new Blob([content]), name)
  return form
}

async function withServer(work) {
  const server = await startServer()
  try {
    return await work(server)
  } finally {
    await server.stop()
  }
}

async function projectOf({ call }, count) {
  const projectData = { name: 'Benchmark', startDate: '2026-01-01', completionDate: '2026-12-31' }
  const { id } = await call('/projects/', { projectData })
  const findings = Array.from({ length: count }, (_, index) => finding(index))
  await call(`/projects/${id}/imports/`, formWith(JSON.stringify({ findings }), 'findings.json'))
  return id
}

async function timeOnce({ send, call }, route, body) {
  const started = performance.now()
  const downloading = send(route, body).then(async (response) => {
    let bytes = 0
    for await (const chunk of response.body) bytes += chunk.length
    return { bytes, ms: performance.now() - started }
  })
  let slowestReplyMs = 0
  while (!(await Promise.race([downloading, sleep(PROBE_PAUSE_MS)]))) {
    const asked = performance.now()
    await call('/session/')
    slowestReplyMs = Math.max(slowestReplyMs, Math.round(performance.now() - asked))
  }
  return { ...(await downloading), slowestReplyMs }
}

/** On a fresh server, so that the peak of memory is this download's. */
const measure = (route, body) =>
  withServer(async (server) => {
    const startMB = server.peakMegabytes()
    const runs = []
    while (runs.length < RUNS) runs.push(await timeOnce(server, route, body))
    const { bytes, ms } = runs.toSorted((a, b) => a.ms - b.ms)[RUNS >> 1]
    return {
      medianSeconds: Math.round(ms / 10) / 100,
      fileMB: Math.round(bytes / 2 ** 20),
      startMB,
      peakMB: server.peakMegabytes(),
      slowestReplyMs: Math.max(...runs.map((run) => run.slowestReplyMs)),
    }
  })

const [small, large, illustrated] = await withServer(async (server) => {
  const ids = [
    await projectOf(server, 10_000),
    await projectOf(server, 100_000),
    await projectOf(server, 500),
  ]
  for (const { id } of await server.call(`/projects/${ids[2]}/issues/?limit=500`))
    await server.call(`/issues/${id}/attachments/`, formWith(screenshot(), 'screenshot.png'))
  return ids
})

console.table({
  'CSV of 10,000': await measure('/issues/export/', { projectID: small }),
  'CSV of 100,000': await measure('/issues/export/', { projectID: large }),
  'DOCX of 500': await measure(`/reports/f/${illustrated}`, {}),
  'HTML of 500': await measure(`/report/${illustrated}`, {}),
})
