import { expect, onTestFinished, test, vi } from 'vitest'
import { sendSignal } from '../../src/platform/signals.ts'
import { useDrydock } from '../support/drydock.ts'
import { say } from '../support/files.ts'
import { SERVER_URL } from '../support/postgres.ts'
import { grant, newProject } from '../support/projects.ts'

const drydock = useDrydock()

const PATIENCE = { timeout: 20_000, interval: 10 }

const sendLastSignal = () => sendSignal(drydock.ctx, { kind: 'gap' })

async function follow(user) {
  const response = await fetch(`${drydock.url}/api/events/`, {
    headers: { ...user.headers, accept: 'text/event-stream' },
  })
  expect(response.headers.get('content-type')).toBe('text/event-stream')
  let received = ''
  const stop = new AbortController()
  const ended = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (received += text) }), stop)
    .then(
      () => 'ended',
      () => 'aborted',
    )
  onTestFinished(() => stop.abort())

  const hints = () => [...received.matchAll(/^data: (.*)\n/gm)].map(([, data]) => JSON.parse(data))
  /** The hints since the last call. Signals keep their order, so a last one shows that all have come. */
  async function take(lastSignal = sendLastSignal()) {
    await lastSignal
    await vi.waitFor(() => expect(hints().at(-1)).toEqual({ changed: 'everything' }), PATIENCE)
    const taken = hints().filter(({ changed }) => changed !== 'everything')
    received = ''
    return taken
  }
  return { hints, take, ended }
}

/** Who of the team gets a hint of what `change` does. */
async function hearersOf(team, change) {
  const streams = await Promise.all(Object.values(team).map(follow))
  await change()
  const lastSignal = sendLastSignal()
  const heard = await Promise.all(streams.map(({ take }) => take(lastSignal)))
  return Object.keys(team).filter((_, index) => heard[index].length > 0)
}

test('a hint reaches only those who can see the thing, at that moment', async () => {
  const team = {}
  for (const name of ['owner', 'reader', 'assignee', 'limited', 'outsider'])
    team[name] = await drydock.user()
  const { owner, reader, assignee, limited } = team
  const project = await newProject(owner, [
    [reader, 'READONLY'],
    [assignee, 'LIMITED'],
    [limited, 'LIMITED'],
  ])
  const issue = await project.write()
  await grant(drydock, issue, assignee, 'READ')

  expect(await hearersOf(team, () => say(owner, issue, { text: 'Hello' }))).toEqual([
    'owner',
    'reader',
    'assignee',
  ])
  expect(await hearersOf(team, () => say(owner, issue, { text: 'Psst', internal: true }))).toEqual([
    'owner',
  ])
  expect(await hearersOf(team, () => project.write({ draft: true }))).toEqual(['owner'])

  const stream = await follow(assignee)
  await owner.ok('removeGrant', { params: { issueID: issue.id, userID: assignee.id } })
  expect(await stream.take()).toEqual([{ changed: 'project', projectID: project.id }])
  await say(owner, issue, { text: 'Too late' })
  await drydock.drainJobs()
  expect(await stream.take()).toEqual([])
})

test('a new notification is hinted at', async () => {
  const [owner, reader] = [await drydock.user(), await drydock.user()]
  await (await newProject(owner, [[reader, 'READONLY']])).write()
  const stream = await follow(reader)
  await drydock.drainJobs()
  expect(await stream.take()).toContainEqual({ changed: 'notifications' })
})

test("a stream ends with its sign-in, and leaves the user's others open", async () => {
  const user = await drydock.user()
  const [signedOut, other] = [await follow(user), await follow(await drydock.signIn(user))]
  await user.request('DELETE', '/api/session/')
  expect(await signedOut.ended).toBe('ended')
  expect(await other.take()).toEqual([])

  const admin = await drydock.user({ role: 'admin' })
  await admin.ok('updateUser', { params: { userID: user.id }, body: { state: 'BLOCKED' } })
  expect(await other.ended).toBe('ended')
})

test.runIf(SERVER_URL)(
  'after the listening connection breaks, clients are told to catch up',
  async () => {
    const stream = await follow(await drydock.user())
    await drydock.ctx.sql.execute`
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND query LIKE 'LISTEN%'`
    await vi.waitFor(() => expect(stream.hints()).toEqual([{ changed: 'everything' }]), PATIENCE)
  },
)

test('whoever joins or leaves a group hears of it, and of its issues only while in it', async () => {
  const admin = await drydock.user({ role: 'admin' })
  const people = {
    leaver: await drydock.user(),
    joiner: await drydock.user(),
    other: await drydock.user(),
  }
  const project = await newProject(admin)
  const issue = await project.write()
  const { id } = await admin.ok('createUserGroup', {
    body: { name: 'Database team', users: [people.leaver.id] },
  })
  await admin.ok('addGrant', {
    params: { issueID: issue.id },
    body: { groupID: id, level: 'READ' },
  })
  const swap = () =>
    admin.ok('updateUserGroup', {
      params: { userGroupID: id },
      body: { users: [people.joiner.id] },
    })
  await hearersOf(people, async () => {})
  expect(await hearersOf(people, swap)).toEqual(['leaver', 'joiner'])
  expect(await hearersOf(people, () => project.change(issue, { name: 'Renamed' }))).toEqual([
    'joiner',
  ])
})

test('one caller has at most 30 streams, and a change reaches them all', async () => {
  const [user, other] = [await drydock.bot(), await drydock.user()]
  const project = await newProject(user)
  const streams = []
  while (streams.length < 30) streams.push(await follow(user))
  const refused = await fetch(`${drydock.url}/api/events/`, {
    headers: { ...user.headers, accept: 'text/event-stream' },
  })
  expect([refused.status, (await refused.json()).detail]).toEqual([
    429,
    'You have 30 event streams open. Close one first.',
  ])
  await follow(other)

  await project.write()
  const lastSignal = sendLastSignal()
  for (const { take } of streams)
    expect(await take(lastSignal)).toContainEqual({ changed: 'project', projectID: project.id })
})

test('an auditor hears of what is published in any project, and of no draft or note', async () => {
  const owner = await drydock.user()
  const project = await newProject(owner)
  const issue = await project.write()
  const stream = await follow(await drydock.user({ role: 'auditor' }))
  await project.write({ draft: true })
  await say(owner, issue, { text: 'Between us', internal: true })
  expect(await stream.take()).toEqual([])
  await project.change(issue, { status: 'fix_confirmed' })
  expect(await stream.take()).toEqual([{ changed: 'project', projectID: project.id }])
})

test('a bulk change is heard only by those who see one of its issues, even its last', async () => {
  const team = {}
  for (const name of ['owner', 'reader', 'assignee', 'limited']) team[name] = await drydock.user()
  const { owner, reader, assignee, limited } = team
  const project = await newProject(owner, [
    [reader, 'READONLY'],
    [assignee, 'LIMITED'],
    [limited, 'LIMITED'],
  ])
  const rows = Array.from({ length: 120 }, (_, row) => `Finding ${row},High\n`)
  await project.import(`Title,Severity\n${rows.join('')}`, { draft: true })
  const changeAll = (filter, change) => () =>
    owner.ok('changeProjectIssues', { params: project.params, body: { filter, change } })
  await hearersOf(team, async () => {})
  expect(await hearersOf(team, changeAll({ draft: true }, { addTags: ['a'] }))).toEqual(['owner'])

  await changeAll({ draft: true }, { draft: false })()
  await grant(drydock, (await project.issues({ sort: '-number' }))[0], assignee, 'READ')
  await hearersOf(team, async () => {})
  expect(await hearersOf(team, changeAll({}, { addTags: ['b'] }))).toEqual([
    'owner',
    'reader',
    'assignee',
  ])
})
