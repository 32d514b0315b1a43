import { operations } from '@drydock/contracts'
import { beforeAll, describe, expect, test } from 'vitest'
import { storedLicense } from '../../src/access/license-file.ts'
import { readableText } from '../support/documents.ts'
import { useDrydock } from '../support/drydock.ts'
import {
  AUDITORS,
  AUDITORS_OWN_TABLES,
  FOR_AUDITOR,
  CALLERS,
  FOR_GUEST,
  FOR_TOKEN,
  OK,
  RULES,
} from './expectations.ts'
import { eachRow, ROWS } from './rows/index.ts'
import { createCallers, createWorld, MARKER, STAFF_MARKER } from './world.ts'
import { watchWrites } from './written-tables.ts'

const drydock = useDrydock({ OUTBOUND_ALLOW_HOSTS: '127.0.0.1' })
let callers, tokenRow, takeWrittenTables

beforeAll(async () => {
  callers = await createCallers(drydock)
  // A bot's first request records when its token was last used, even if it is refused.
  await callers.bot.call('listProjects')
  const { params } = (await createWorld(drydock, callers)).project
  const body = { name: 'Pipeline', scope: 'import' }
  const { id, token } = await callers.owner.ok('createProjectToken', { params, body })
  callers.token = drydock.caller({ authorization: `Bearer ${token}` }, { id })
  await callers.token.ok('listImportProjects')
  tokenRow = await drydock.ctx.db.projectToken.findUnique({ where: { id } })
  takeWrittenTables = await watchWrites(drydock.ctx)
})

/** Those who may see neither the unassigned issue nor the draft. */
const KEPT_OUT = [
  'signedOut',
  'blocked',
  'owing',
  'outsider',
  'limited',
  'watcher',
  'assignee',
  'token',
  'guest',
]

const FOR_STAFF = new RegExp(`${STAFF_MARKER}|Draft ${MARKER}`)

/**
 * Each call has a sign-in of its own, since some operations end it. The clock stands still, so no
 * sign-in is touched, and a refusal may write no table at all.
 */
const freshCaller = (name) =>
  callers[name].headers.cookie ? drydock.signIn(callers[name]) : callers[name]

/** A call may have deleted the token with its project. It stays in its first one if this one is gone too. */
async function placeToken(projectId) {
  const { db } = drydock.ctx
  const isThere = (await db.project.count({ where: { id: projectId } })) > 0
  const token = { ...tokenRow, ...(isThere && { projectId }) }
  await db.projectToken.upsert({ where: { id: token.id }, create: token, update: token })
}

let unusedWorld

/** A row's request, in a fresh world. Building one is slow, so it is kept if the row never looked at it. */
async function requestOf(build) {
  await storedLicense.write(drydock.ctx, drydock.licenseFile())
  unusedWorld ??= await createWorld(drydock, callers)
  const { id: projectId } = unusedWorld.project
  const watched = new Proxy(unusedWorld, {
    get(world, key) {
      if (key !== 'drydock' && key !== 'callers') unusedWorld = undefined
      return world[key]
    },
  })
  const request = await build(watched)
  await placeToken(projectId)
  return request
}

test('every operation has a row, and every rule a status for every caller', () => {
  expect(Object.keys(ROWS).toSorted()).toEqual(Object.keys(operations).toSorted())
  expect(Object.values(RULES).filter((statuses) => statuses.length !== CALLERS.length)).toEqual([])
})

test('every operation on a child is tried under the wrong parent', () => {
  const nested = Object.keys(operations).filter(
    (name) => operations[name].path.split(':').length > 2,
  )
  expect(nested.filter((name) => ![ROWS[name]].flat().some((row) => row.wrongParent))).toEqual([])
})

test('the marker is there for those who may see it', async () => {
  const { project } = await createWorld(drydock, callers)
  expect(await project.names({ q: MARKER }, callers.reader)).toEqual([`Unassigned ${MARKER}`])
  expect(await project.names({ q: MARKER, draft: true })).toEqual([`Draft ${MARKER}`])
})

test("a write is noticed in any table, the job queue's too, unless it is rolled back", async () => {
  const { db, jobs, transaction } = drydock.ctx
  const write = () =>
    db.user.update({ where: { id: callers.outsider.id }, data: { role: 'editor' } })
  await takeWrittenTables()
  await expect(
    transaction(() => write().then(() => Promise.reject(new Error('No')))),
  ).rejects.toThrow('No')
  expect(await takeWrittenTables()).toEqual([])
  await write()
  await jobs.runSoon('send-mail')
  expect(await takeWrittenTables()).toEqual([expect.stringMatching(/^pgboss\./), 'users'])
})

describe.each(eachRow())('$name', (row) => {
  const { name, rule, status, reads } = row
  const writes = operations[name].method !== 'GET' && !reads

  test(`is for ${rule}, and leaks nothing`, async () => {
    const expected = Object.fromEntries(
      CALLERS.map((caller, index) => [
        caller,
        RULES[rule][index] === OK ? status : RULES[rule][index],
      ]),
    )
    const forToken = FOR_TOKEN[name] ?? (rule === 'everyone' ? OK : 403)
    expected.token = forToken === OK ? status : forToken
    const forGuest = FOR_GUEST[rule] ?? expected.watcher
    expected.guest = forGuest === OK ? status : forGuest
    const forAuditor = FOR_AUDITOR[rule] ?? expected.reader
    for (const auditor of AUDITORS) expected[auditor] = forAuditor === OK ? status : forAuditor
    const actual = {}
    const leakedTo = []
    const wronglyWritten = []
    let request

    for (const caller of ['token', 'guest', ...AUDITORS, ...CALLERS]) {
      request ??= await requestOf((world) => row.input(world))
      const signedIn = await freshCaller(caller)
      await takeWrittenTables()
      const response = await signedIn.call(name, request)
      actual[caller] = response.status
      const isAuditor = AUDITORS.includes(caller)
      const forbidden = isAuditor ? FOR_STAFF : KEPT_OUT.includes(caller) && MARKER
      if (forbidden && readableText(response).match(forbidden)) leakedTo.push(caller)
      if (!response.ok || (isAuditor && rule !== 'everyone')) {
        const tables = (await takeWrittenTables()).filter(
          (table) => !response.ok || !AUDITORS_OWN_TABLES.test(table),
        )
        wronglyWritten.push(...tables.map((table) => `${caller}: ${table}`))
      }
      // A write may have used up what it was about.
      if (writes && response.ok) request = undefined
    }

    expect({ actual, leakedTo, wronglyWritten }).toEqual({
      actual: expected,
      leakedTo: [],
      wronglyWritten: [],
    })
  })
})

test.each(eachRow().filter((row) => row.wrongParent))(
  '$name does not reach a child through another parent',
  async (row) => {
    const request = await requestOf((world) => row.wrongParent(world))
    await takeWrittenTables()
    expect((await callers.admin.call(row.name, request)).status).toBe(404)
    expect(await takeWrittenTables()).toEqual([])
  },
)
