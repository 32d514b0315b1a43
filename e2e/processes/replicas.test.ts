// Two servers on one PostgreSQL database.
import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { say } from '../../apps/server/test/support/files.ts'
import { valueIn } from '../../apps/server/test/support/metrics.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import {
  expectNothingLost,
  finishWork,
  inDatabase,
  messageIdsOf,
  scrape,
  skipMailPause,
} from '../support/aftermath.ts'
import { follow } from '../support/event-stream.ts'
import { emptyDatabase, faultSettings, HAS_POSTGRES } from '../support/fault-settings.ts'
import { HAS_NGINX, startNginx } from '../support/nginx.ts'
import { freePort } from '../support/peers.ts'
import { useCommand } from '../support/server.ts'
import { createWorkload, eventually, PASSWORD, setUpTeam } from '../support/workload.ts'

const command = useCommand()
const patience = { timeout: 300_000 }

async function expectSharedThrottle(servers) {
  const guess = ({ url }) =>
    createCaller(url).call('signIn', { body: { userLogin: 'member', userPassword: 'a guess' } })
  const statuses = []
  for (let count = 0; count < 12; count++) statuses.push((await guess(servers[count % 2])).status)
  expect(statuses.lastIndexOf(401)).toBe(9)
  expect(statuses.slice(10)).toEqual([429, 429])
}

async function expectEachJobRanOnce(settings, servers, { smtp }) {
  const series = 'drydock_job_duration_seconds_count{name="notify",outcome="done"}'
  const runs = await Promise.all(servers.map(async ({ url }) => valueIn(await scrape(url), series)))
  const jobs = await inDatabase(settings, (query) =>
    query("SELECT FROM pgboss.job WHERE name = 'notify'"),
  )
  expect(runs[0] + runs[1]).toBe(jobs.length)
  expect(messageIdsOf(smtp)).toEqual([...new Set(messageIdsOf(smtp))])
}

/** A lock holds a job up in the doomed server, while the other is paused so that it cannot take it. */
function killDuringJob(settings, doomed, survivor, { headers, issues }) {
  return inDatabase(settings, async (query, pool) => {
    const lock = await pool.connect()
    try {
      await lock.query('BEGIN; LOCK TABLE notifications')
      survivor.child.kill('SIGSTOP')
      await say(createCaller(doomed.url, headers), { id: issues[0] }, { text: 'Last words' })
      const running = "SELECT FROM pgboss.job WHERE name = 'notify' AND state = 'active'"
      await eventually(() => query(running)).toHaveLength(1)
      await doomed.stop('SIGKILL')
    } finally {
      survivor.child.kill('SIGCONT')
      lock.release(true)
    }
  })
}

test.runIf(HAS_POSTGRES)('two servers act as one, and either can be lost', patience, async () => {
  const settings = faultSettings(command, await emptyDatabase())
  const servers = await Promise.all([command.start(settings), command.start(settings)])
  const [doomed, survivor] = servers
  const repeated = 'SELECT FROM _prisma_migrations GROUP BY migration_name HAVING count(*) > 1'
  expect(await inDatabase(settings, (query) => query(repeated))).toEqual([])

  // Everybody signs in at the first server.
  const team = await setUpTeam(doomed.url)
  const stream = await follow(survivor.url, team.memberHeaders)
  await say(createCaller(doomed.url, team.headers), { id: team.issues[0] }, { text: 'Hello' })
  await eventually(() => stream.text).toContain(team.project.id)
  await expectSharedThrottle(servers)

  let turn = 0
  const workload = createWorkload(team, () => servers[turn++ % 2].url)
  await workload.during(async () => {
    for (const _ of [1, 2, 3]) await workload.progress()
  })
  await finishWork(survivor.url, team)
  await expectEachJobRanOnce(settings, servers, team)
  expect(workload.statuses).toEqual(new Set([200, 201, 202]))

  await killDuringJob(settings, doomed, survivor, team)
  await skipMailPause(settings)
  await finishWork(survivor.url, team)
  await expectNothingLost(settings, team, workload)
  expect(await survivor.stop()).toBe(0)
})

test.runIf(HAS_POSTGRES && HAS_NGINX)(
  "the manual's nginx serves them over TLS",
  patience,
  async () => {
    const port = await freePort()
    const url = `https://127.0.0.1:${port}`
    const settings = {
      ...faultSettings(command, await emptyDatabase()),
      PUBLIC_URL: url,
      TRUST_PROXY: '127.0.0.1',
    }
    const ports = [await freePort(), await freePort()]
    const servers = await Promise.all(ports.map((PORT) => command.start({ ...settings, PORT })))
    const ca = await startNginx(port, ports)

    const body = { userLogin: 'admin', userPassword: PASSWORD }
    const signedIn = await createCaller(url, { origin: url }).call('signIn', { body }).ca(ca)
    const [cookie] = signedIn.headers['set-cookie']
    expect(cookie).toContain('Secure')
    const headers = { origin: url, cookie: cookie.split(';')[0] }
    const call = (name, input) => createCaller(url, headers).call(name, input).ca(ca)
    const ok = async (name, input) =>
      (await call(name, input).ok(({ status }) => status < 300)).body

    const project = await newProject({ ok })
    const stream = await follow(url, headers, { ca })
    const issue = await project.write()
    await eventually(() => stream.text).toContain(project.id)

    const content = randomBytes(24 * 2 ** 20)
    const file = await ok('addAttachment', { params: { issueID: issue.id }, file: { content } })
    await servers[0].stop('SIGKILL')
    // One of two is first offered to the dead server.
    for (const _ of [1, 2]) await project.write()
    const download = await call('getFile', { params: { fileID: file.id } }).responseType('blob')
    expect(content.equals(download.body)).toBe(true)
    expect(await servers[1].stop()).toBe(0)
  },
)
