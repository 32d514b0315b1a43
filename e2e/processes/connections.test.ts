// Two built servers, each with its own database, and a line between them that can fail.
import { randomBytes } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { attach, download, say, sayWithFile } from '../../apps/server/test/support/files.ts'
import { openLine } from '../../apps/server/test/support/line.ts'
import { createServerDatabase, SERVER_URL } from '../../apps/server/test/support/postgres.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { sarifReport } from '../../apps/server/test/support/reports.ts'
import { useCommand } from '../support/server.ts'

const PASSWORD = 'correct horse'
const command = useCommand()
const databases = []
let testersInstance, customerInstance, line

/** A server and its signed-in admin, whose calls wait out a restart. */
async function startInstance() {
  const database = SERVER_URL && (await createServerDatabase())
  const environment = {
    DATA_DIR: command.newFolder(),
    ADMIN_PASSWORD: PASSWORD,
    OUTBOUND_ALLOW_HOSTS: '127.0.0.1',
    ...(database && { DATABASE_URL: database.url }),
  }
  const instance = {
    server: await command.start(environment),
    restarted: Promise.resolve(),
    kills: 0,
  }
  if (database) databases.push({ database, instance })
  const body = { userLogin: 'admin', userPassword: PASSWORD }
  const { headers } = await createCaller(instance.server.url).call('signIn', { body })
  const cookie = headers['set-cookie'][0].split(';')[0]

  const viaCurrentServer = (method) => async (name, input) => {
    await instance.restarted
    return createCaller(instance.server.url, { cookie })[method](name, input)
  }
  instance.admin = { ok: viaCurrentServer('ok'), call: viaCurrentServer('call') }
  instance.kill = () => {
    instance.kills++
    instance.restarted = instance.server.stop('SIGKILL').then(async () => {
      instance.server = await command.start(environment)
    })
  }
  return instance
}

beforeAll(async () => {
  ;[testersInstance, customerInstance] = await Promise.all([startInstance(), startInstance()])
  line = await openLine(() => customerInstance.server.url)
})

afterAll(async () => {
  line?.close()
  for (const { database, instance } of databases) {
    await instance.server.stop()
    await database.drop()
  }
})

/** Also asks again after a call that a kill has cut off. */
const eventually = (read) => expect.poll(read, { timeout: 100_000, interval: 250 })

const statusOf = (instance, { params }) => instance.admin.ok('getConnectionStatus', { params })

async function connect(testers) {
  const customer = await newProject(customerInstance.admin)
  const config = await customerInstance.admin.ok('connectProject', {
    params: customer.params,
    body: { connection_type: 'new' },
  })
  await testersInstance.admin.ok('connectProject', {
    params: testers.params,
    body: { connection_type: 'existing' },
    file: { content: JSON.stringify({ ...config, url: line.url }) },
  })
  return customer
}

async function settled(testers, customer) {
  const atRest = { status: 'CONNECTED', delivery: { status: 'delivered' } }
  await eventually(() =>
    Promise.all([statusOf(testersInstance, testers), statusOf(customerInstance, customer)]),
  ).toMatchObject([atRest, atRest])
}

async function disconnect(testers) {
  await testersInstance.admin.ok('disconnectProject', { params: testers.params })
}

/** `before(step)` may arrange a fault for what that step sends. */
async function expectWholeLoop(before = () => {}) {
  const testers = await newProject(testersInstance.admin)
  const theirs = await testers.write({ name: 'SQL injection', totalScore: 4, draft: true })
  const capture = randomBytes(1_500_000)
  await attach(testersInstance.admin, theirs, capture, 'capture.pcap')
  const customer = await connect(testers)
  await settled(testers, customer)
  expect(await customer.names()).toEqual([])

  before('publish')
  await testers.change(theirs, { draft: false })
  await settled(testers, customer)
  const [ours, twin] = await customer.issues()
  expect([ours.name, twin]).toEqual(['SQL injection', undefined])

  before('retest')
  await sayWithFile(customerInstance.admin, ours, { text: 'Our patch' })
  await customer.change(ours, { status: 'retest_required' })
  await settled(testers, customer)
  expect((await testers.read(theirs)).status).toBe('retest_required')

  before('verdict')
  await say(testersInstance.admin, theirs, { text: 'It holds' })
  await testers.change(theirs, { status: 'fix_confirmed', comment: 'Retested' })
  await settled(testers, customer)

  for (const [{ admin }, project, issue] of [
    [testersInstance, testers, theirs],
    [customerInstance, customer, ours],
  ]) {
    const { statusHistory, attachments } = await project.read(issue)
    expect(statusHistory.map(({ newValue }) => newValue)).toEqual([
      'retest_required',
      'fix_confirmed',
    ])
    expect(attachments).toHaveLength(1)
    expect((await download(admin, attachments[0])).body.equals(capture)).toBe(true)
    const chat = await admin.ok('listMessages', { params: { issueID: issue.id } })
    expect(chat).toMatchObject([
      { text: 'Our patch', sourceType: 'frigate', status: 'delivered' },
      { text: 'It holds', sourceType: 'brig', status: 'delivered' },
    ])
    expect(String((await download(admin, chat[0].file)).body)).toBe('Our patch')
  }
  await disconnect(testers)
}

/** Each fault strikes once, at the first request that matches, and in this order. */
function arrange(...faults) {
  line.fault = ({ path, request }) => {
    const [pattern, strike] = faults[0] ?? []
    if (!pattern?.test(path + request)) return undefined
    faults.shift()
    return strike()
  }
  return faults
}

const drop = () => 'drop'
const cut = () => 'cut'

/** A moment after the request has left, so that the kill may fall into its handling. */
const killSoon = (instance, delay) => () => {
  void setTimeout(delay).then(instance.kill)
  return 'drop'
}

test('connect, publish, chat with a file, retest required, fix confirmed', async () => {
  await expectWholeLoop()
  expect(line.passed.filter(({ reply }) => !JSON.parse(reply).signature)).toEqual([])
})

test('the same with kills and dropped replies loses, doubles and echoes nothing', async () => {
  const faultsOf = {
    publish: [
      [/issue_put/, drop],
      [/index\\":1/, killSoon(customerInstance, 10)],
    ],
    retest: [
      [/report/, cut],
      [/report/, killSoon(testersInstance, 0)],
    ],
    verdict: [[/fix_confirmed/, drop]],
  }
  const unstruck = []
  await expectWholeLoop((step) => unstruck.push(arrange(...faultsOf[step])))
  expect([unstruck.flat(), customerInstance.kills, testersInstance.kills]).toEqual([[], 1, 1])
}, 240_000)

test('1,000 findings and their retests arrive once each, through a kill', async () => {
  const testers = await newProject(testersInstance.admin)
  const results = Array.from({ length: 1000 }, (_, index) => ({ rule: `rule-${index}` }))
  expect((await testers.import(sarifReport(results))).created).toBe(1000)
  const { kills } = customerInstance
  const unstruck = arrange(
    [/issue_put/, drop],
    [/sequence\\":500,/, killSoon(customerInstance, 100)],
  )
  const customer = await connect(testers)
  await eventually(() => customerInstance.kills).toBe(kills + 1)
  await settled(testers, customer)
  expect(unstruck).toEqual([])

  const namesIn = async ({ admin }, { params }) => {
    const page = (offset) =>
      admin.ok('listProjectIssues', { params, query: { offset, limit: 500 } })
    const pages = await Promise.all([0, 500, 1000].map(page))
    return pages
      .flat()
      .map(({ number, name }) => `${number} ${name}`)
      .toSorted()
  }
  expect(await namesIn(customerInstance, customer)).toEqual(await namesIn(testersInstance, testers))

  const change = (instance, { params }, status) =>
    instance.admin.ok('changeProjectIssues', { params, body: { filter: {}, change: { status } } })
  await change(customerInstance, customer, 'retest_required')
  await settled(testers, customer)
  expect((await testers.page({ status: 'retest_required' })).total).toBe(1000)
  await change(testersInstance, testers, 'fix_confirmed')
  await settled(testers, customer)
  expect((await customer.page({ status: 'fix_confirmed' })).total).toBe(1000)
}, 240_000)

test('both stop when told to, with nothing in their logs', async () => {
  for (const { server } of [testersInstance, customerInstance]) {
    expect(await server.stop()).toBe(0)
    expect(server.output).not.toMatch(/"level":(50|"error")/)
  }
})
