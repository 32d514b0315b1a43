// Reports of 500 findings with a screenshot each, and of 48 findings on thousands of hosts.
import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { crc32, deflateSync } from 'node:zlib'
import { p, wordFile } from '../../apps/server/test/support/documents.ts'
import { createProject, formWith } from '../client.mjs'
import { expectCount, probed, report, sample, timed } from '../measure.mjs'
import { download } from './csv.mjs'

const FINDINGS = 500
const FEWER_FINDINGS = 50
const WORKER_IDLE_MS = 6_000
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

export async function reports({ admin, server }) {
  const id = await createProject(admin, 'Illustrated')
  const findings = Array.from({ length: FINDINGS }, (_, index) => finding(index))
  await admin.upload(
    `/projects/${id}/imports/`,
    await formWith(JSON.stringify({ findings }), 'findings.json'),
  )
  const issues = await admin.get(`/projects/${id}/issues/?limit=${FINDINGS}`)
  for (const issue of issues)
    await admin.upload(
      `/issues/${issue.id}/attachments/`,
      await formWith(screenshot(), 'screenshot.png'),
    )

  const smallId = await createProject(admin, 'One finding')
  await admin.post(`/projects/${smallId}/issues/`, { name: 'The only one' })
  const reportOne = () => download(admin, `/reports/f/${smallId}`, {})

  const issueIds = issues.slice(0, FEWER_FINDINGS).map((issue) => issue.id)
  const fewer = await timed(() => download(admin, `/reports/f/${id}`, { issueIds }))
  report(`Word report of ${FEWER_FINDINGS} with screenshots`, fewer, 'ms')
  report('Its peak memory', server.peakMegabytes(), 'MB')
  // Its process ends when it has been idle, so the next report starts one too.
  await sleep(WORKER_IDLE_MS)

  for (const [format, route] of [
    ['Word', `/reports/f/${id}`],
    ['HTML', `/report/${id}`],
  ]) {
    const { ms, probe } = await probed(
      () => download(admin, route, {}),
      () => admin.get('/session/'),
    )
    report(`${format} report of 500 with screenshots`, ms, 'ms')
    report(`${format} report, slowest other request`, probe.slowest, 'ms')
  }
  report('Reports, peak memory', server.peakMegabytes(), 'MB', { atMost: 600 })

  const usual = await sample(10, reportOne)
  const { probe: meanwhile } = await probed(
    () => download(admin, `/reports/f/${id}`, {}),
    reportOne,
  )
  report('A report of one issue, median', usual.median, 'ms')
  report('The same during that of 500, median', meanwhile.median, 'ms', {
    atMost: 3 * usual.median,
  })
  report('The same during that of 500, slowest', meanwhile.slowest, 'ms')

  // LibreOffice is a program of its own, so its memory is not among the server's.
  const pdf = await probed(
    () => download(admin, `/report/${id}`, { format: 'pdf', issueIds }),
    () => admin.get('/session/'),
  )
  report(`PDF report of ${FEWER_FINDINGS} with screenshots`, pdf.ms, 'ms', { atMost: 20_000 })
}

const NETWORK_FINDINGS = 48

/** Every finding is on every host. A third of the addresses are unused, so that ranges are short. */
function* networkScan(hosts, plugins) {
  yield '<?xml version="1.0"?><NessusClientData_v2><Report name="network">'
  for (let host = 0, address = 0; host < hosts; host++) {
    address += [1, 1, 1, 2, 1, 3][host % 6]
    const ip = `10.1.${Math.floor(address / 250)}.${(address % 250) + 1}`
    yield `<ReportHost name="${ip}"><HostProperties><tag name="host-ip">${ip}</tag>
      <tag name="host-fqdn">node-${host}.example.com</tag></HostProperties>`
    for (const plugin of plugins)
      yield `<ReportItem port="${440 + (plugin % 4)}" protocol="tcp" severity="${1 + (plugin % 4)}" pluginID="${900_000 + plugin}" pluginName="Check ${plugin}">
        <description>The service is out of date.</description><plugin_output>Installed version: 1.${plugin}.${host % 7}</plugin_output></ReportItem>`
    yield '</ReportHost>'
  }
  yield '</Report></NessusClientData_v2>'
}

/** As 0.1.0's built-in template did, it prints every asset with its evidence. */
const EVERY_ASSET = wordFile(
  ['{{#findings}}{{name}}', '{{#assets}}{{label}}', '{{evidence}}', '{{/assets}}', '{{/findings}}']
    .map((text) => p(text))
    .join(''),
)

/** Each step gets a server of its own, so that each peak is that of one report. */
export function networkReports(hosts) {
  const name = `${NETWORK_FINDINGS} findings on ${hosts.toLocaleString('en')} hosts`
  let id, templateId

  async function prepare({ admin, settle }) {
    id = await createProject(admin, name)
    // One file may not hold so many results.
    for (const first of [1, 1 + NETWORK_FINDINGS / 2]) {
      const plugins = Array.from({ length: NETWORK_FINDINGS / 2 }, (_, at) => first + at)
      const scan = await formWith([...networkScan(hosts, plugins)].join(''), 'network.nessus')
      const { occurrences } = await admin.upload(`/projects/${id}/imports/`, scan)
      expectCount(name, occurrences.created, hosts * plugins.length)
    }
    const template = await formWith(EVERY_ASSET, 'Every asset.docx', {}, 'template')
    ;({ templateId } = await admin.upload('/report_template/', template))
    await settle()
  }

  const measure =
    (kind, route, body = {}) =>
    async ({ admin, server }) => {
      report(`${name}, ${kind}`, await timed(() => download(admin, route(), body)), 'ms')
      report(`${name}, ${kind}, peak memory`, server.peakMegabytes(), 'MB', { atMost: 600 })
    }

  return [
    prepare,
    measure('Word', () => `/reports/f/${id}`),
    measure('PDF', () => `/report/${id}`, { format: 'pdf' }),
    measure('own template', () => `/reports/f/${id}?templateId=${templateId}`),
  ]
}
