// Work of every kind, for servers that are made to fail.
import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { expect } from 'vitest'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { sarifReport } from '../../apps/server/test/support/reports.ts'
import { startSmtp } from '../../apps/server/test/support/smtp.ts'

export const PASSWORD = 'correct horse'
export const FINDINGS = 40
const REPORT = sarifReport(Array.from({ length: FINDINGS }, (_, at) => ({ rule: `rule-${at}` })))

/** These are answered long before their work is done, or are much work. */
const PAUSES = { queuedImport: 700, version: 700, backup: 1_500 }

export const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 200 })

/** The headers of a new sign-in. */
export async function signIn(url, userLogin = 'admin') {
  const body = { userLogin, userPassword: PASSWORD }
  const { headers } = await createCaller(url).call('signIn', { body })
  return { cookie: headers['set-cookie'][0].split(';')[0] }
}

/** An admin who writes, and a member who is told of it, in the drawer and by mail. */
export async function setUpTeam(url) {
  const smtp = await startSmtp()
  const headers = await signIn(url)
  const admin = createCaller(url, headers)
  const member = await admin.ok('createUser', {
    body: {
      firstName: 'Team',
      lastName: 'Member',
      userLogin: 'member',
      userEmail: 'member@example.com',
      userPassword: PASSWORD,
      passwordChangeRequired: false,
    },
  })
  await admin.ok('createSmtpConfig', { body: smtp.settings })
  const project = await newProject(admin, [[member, 'EDITOR']])
  const issues = []
  for (let count = 0; count < 5; count++) issues.push((await project.write()).id)
  return { smtp, headers, memberHeaders: await signIn(url, 'member'), project, issues }
}

/** Each sends one write, with a name by which it can be found again. */
function writersFor({ project: { params }, issues }) {
  let turn = 0
  const nextStatus = () => (turn++ % 2 === 0 ? 'retest_required' : 'new_issue')
  const importing = (wait) => (caller, name) =>
    caller.call('importScan', { params, body: { source: name, wait }, file: { content: REPORT } })
  return {
    chat: (caller, text) =>
      caller.call('createMessage', { params: { issueID: issues[0] }, body: { text } }),
    bulk: (caller, name) =>
      caller.call('changeProjectIssues', {
        params,
        body: { issues, change: { status: nextStatus(), comment: name } },
      }),
    import: importing(true),
    queuedImport: importing(false),
  }
}

/** `urlNow()` gives the server for the next write. Each kind of write is sent over and over while `during` runs. */
export function createWorkload(team, urlNow, moreWriters = {}) {
  const writers = Object.entries({ ...writersFor(team), ...moreWriters })
  const acknowledged = Object.fromEntries(writers.map(([kind]) => [kind, []]))
  const statuses = new Set()
  let isRunning = false

  async function keepWriting([kind, write]) {
    while (isRunning) {
      const name = `${kind.toLowerCase()}-${randomUUID()}`
      const reply = await write(createCaller(urlNow(), team.headers), name).catch(() => {})
      statuses.add(reply?.status ?? 'cut off')
      if (reply?.clientError) throw new Error(`${kind} was refused: ${reply.text}`)
      if (reply?.ok) acknowledged[kind].push(name)
      await setTimeout(PAUSES[kind] ?? 100)
    }
  }

  async function during(disturb) {
    isRunning = true
    const writing = Promise.all(writers.map(keepWriting))
    try {
      await Promise.race([disturb(), writing])
    } finally {
      isRunning = false
      await writing
    }
  }

  /** Resolves once a write of each of these kinds has been acknowledged anew. */
  async function progress(kinds = Object.keys(acknowledged)) {
    const before = structuredClone(acknowledged)
    const behind = () => kinds.filter((kind) => acknowledged[kind].length === before[kind].length)
    await eventually(behind).toEqual([])
  }

  return { acknowledged, statuses, during, progress }
}
