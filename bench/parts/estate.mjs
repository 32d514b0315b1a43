// Weekly scans of 5,000 hosts with 40 findings each, and the issues and hosts that they leave.
import { createProject, formWith } from '../client.mjs'
import { timeOccurrenceInsert } from '../floor.mjs'
import { expectCount, report, reportTimes, sample, timed } from '../measure.mjs'

const HOSTS = 5_000
const FINDINGS = 40

/** One in twenty is patched by the second week. */
const isPatched = (host, plugin) => (host + plugin) % 20 === 0

function* weeklyScan(hosts, week) {
  yield '<?xml version="1.0"?><NessusClientData_v2><Report name="weekly">'
  for (let host = 0; host < hosts; host++) {
    const ip = `10.0.${Math.floor(host / 250)}.${(host % 250) + 1}`
    yield `<ReportHost name="${ip}"><HostProperties><tag name="host-ip">${ip}</tag>
      <tag name="host-fqdn">node-${host}.example.com</tag></HostProperties>`
    for (let plugin = 1; plugin <= FINDINGS; plugin++) {
      if (week === 2 && isPatched(host, plugin)) continue
      yield `<ReportItem port="${440 + (plugin % 4)}" protocol="tcp" severity="${1 + (plugin % 4)}" pluginID="${900_000 + plugin}" pluginName="Check ${plugin}">
        <description>The service is out of date.</description><plugin_output>Installed version: 1.${plugin}.${host % 7}</plugin_output></ReportItem>`
    }
    yield '</ReportHost>'
  }
  yield '</Report></NessusClientData_v2>'
}

/** Scans a new project twice, and gives its id. */
async function scanTwice({ admin, db, server, settle }, hosts) {
  const id = await createProject(admin, 'Estate')
  async function importWeek(week, outcome, expected) {
    const file = [...weeklyScan(hosts, week)].join('')
    const form = await formWith(file, 'weekly.nessus', { source: 'weekly', closeMissing: 'true' })
    await settle()
    return timed(async () => {
      const { occurrences } = await admin.upload(`/projects/${id}/imports/`, form)
      expectCount(`Week ${week}`, occurrences[outcome], expected)
    })
  }
  const first = await importWeek(1, 'created', hosts * FINDINGS)
  const floor = await timeOccurrenceInsert(db, id)
  const rescan = await importWeek(2, 'fixed', (hosts * FINDINGS) / 20)
  report(`Floor: insert the occurrences of ${hosts} hosts with 40 findings each`, floor, 'ms')
  report('  Their first scan', first, 'ms', { atMost: 3 * floor })
  report('  Its rescan, with 5% fixed', rescan, 'ms', { atMost: 1.5 * floor })
  report('  Memory, peak so far', server.peakMegabytes(), 'MB', { atMost: 600 })
  await settle()
  return id
}

export async function estate(stage) {
  const { admin } = stage
  await scanTwice(stage, HOSTS / 10)
  const id = await scanTwice(stage, HOSTS)

  const [crowded] = await admin.get(`/projects/${id}/issues/?limit=1`)
  const assets = crowded.ips
    .slice(0, 5)
    .map((ip) => ({ ip, port: 443, evidence: 'Installed version: 1.0' }))
  const small = await admin.post(`/projects/${id}/issues/`, { name: 'On five hosts', assets })
  // As the web app opens an issue.
  const open = (issue) =>
    sample(200, () =>
      Promise.all([
        admin.get(`/issues/${issue.id}/?brief=true`),
        admin.get(`/issues/${issue.id}/occurrences/?state=open&limit=10`),
      ]),
    )
  const five = await open(small)
  reportTimes('An issue on five hosts, with its places', five)
  reportTimes('An issue on 5,000 hosts, with its first 10', await open(crowded), {
    median: 1.25 * five.median,
  })
  reportTimes(
    'A page of the 5,000 hosts',
    await sample(10, () => admin.get(`/projects/${id}/hosts/`)),
  )
  reportTimes(
    'One host',
    await sample(50, () => admin.get(`/projects/${id}/hosts/10.0.0.1/occurrences/`)),
  )
  await admin.send('DELETE', `/projects/${id}/`)
}
