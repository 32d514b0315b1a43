// Spoils the access matrix's valid request to every operation. By default each operation gets a seeded
// sample of each kind of fault. BAD_REQUESTS_SEED draws another, and BAD_REQUESTS_EACH a larger one.
import { createHash } from 'node:crypto'
import { operations } from '@drydock/contracts'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { storedLicense } from '../../src/access/license-file.ts'
import { groupBy } from '../../src/platform/collections.ts'
import { CALLERS, OK, RULES } from '../access/expectations.ts'
import { eachRow } from '../access/rows/index.ts'
import { createCallers, createWorld } from '../access/world.ts'
import { useDrydock } from '../support/drydock.ts'
import { changesAddress, useOwnServersOnly } from './addresses.ts'
import { send } from './send.ts'
import { NEVER_ACCEPTED, reachesHandler, spoil } from './spoil.ts'
import { watchWrites } from './writes.ts'

const SEED = process.env.BAD_REQUESTS_SEED ?? '1'
const EACH = Number(process.env.BAD_REQUESTS_EACH ?? 1)

/** What these are meant to record when they refuse. */
const RECORDS_REFUSALS = {
  signIn: ['attempts', 'audit_records'],
  downloadBackup: ['attempts', 'audit_records'],
}

const ownServers = useOwnServersOnly()
const drydock = useDrydock({ OUTBOUND_ALLOW_HOSTS: '127.0.0.1' })
let callers, takeWrites, untouchedWorld

beforeAll(async () => {
  callers = await createCallers(drydock)
  takeWrites = await watchWrites(drydock.ctx)
})

/** How many of a kind are looked at, for each that is wanted. */
const SEARCHED = 30

/** Of each kind, some that the schemas refuse and some that they let through. The refused go first. */
function sampleOf(name, valid) {
  const operation = operations[name]
  const seed = createHash('sha256').update(`${SEED} ${name}`).digest().readInt32BE()
  const drawn = [...groupBy(spoil(operation, valid), ({ kind }) => kind).values()].map((ofKind) => {
    const count = Math.min(ofKind.length, EACH * SEARCHED)
    const subset = fc.shuffledSubarray(ofKind, { minLength: count, maxLength: count })
    return fc
      .sample(subset, { seed, numRuns: 1 })[0]
      .map((variant) => ({ ...variant, isLetThrough: reachesHandler(operation, variant) }))
      .filter(
        ({ isLetThrough, request }) => !isLetThrough || !changesAddress(operation, valid, request),
      )
  })
  return [false, true].flatMap((wanted) =>
    drawn.flatMap((ofKind) =>
      ofKind.filter(({ isLetThrough }) => isLetThrough === wanted).slice(0, EACH),
    ),
  )
}

async function validRequest({ input }) {
  await storedLicense.write(drydock.ctx, drydock.licenseFile())
  untouchedWorld ??= await createWorld(drydock, callers)
  await takeWrites()
  const request = ownServers.redirect(await input(untouchedWorld))
  if ((await takeWrites()).length > 0) untouchedWorld = undefined
  await drydock.ctx.db.connection.updateMany({
    where: { url: { not: null } },
    data: { url: ownServers.url() },
  })
  return request
}

function problemOf(name, { kind, isLetThrough }, { status, text }, written) {
  if (status === 0 || status >= 500) return `got ${status}`
  if (status < 400) return (!isLetThrough || NEVER_ACCEPTED.includes(kind)) && 'was accepted'
  if (kind === 'too large' && status !== 413) return `got ${status}`
  const isTurnedAway = [401, 403].includes(status) && operations[name].access !== 'public'
  if (!isLetThrough && isTurnedAway) return 'was not even read'
  // Node itself refuses an address that is longer than 16 kB.
  const hasBody = status !== 431 && operations[name].method !== 'HEAD'
  if (hasBody && !text.includes('"detail"')) return 'got no explanation'
  const unexpected = written.filter((table) => !RECORDS_REFUSALS[name]?.includes(table))
  return unexpected.length > 0 && `was refused, but wrote to ${unexpected.join()}`
}

const rows = eachRow().filter(
  ({ name }, index, all) => all.findIndex((row) => row.name === name) === index,
)

test.each(rows)('$name stands bad requests', async (row) => {
  const { name, rule } = row
  const sample = sampleOf(name, await validRequest(row))
  const caller = await drydock.signIn(callers[CALLERS[RULES[rule].lastIndexOf(OK)]])
  await takeWrites()

  const problems = []
  for (const variant of sample) {
    const reply = await send(drydock.url, caller, operations[name], variant.request)
    const written = await takeWrites()
    if (written.length > 0) untouchedWorld = undefined
    const problem = problemOf(name, variant, reply, written)
    if (problem) problems.push(`${variant.what} ${problem}: ${reply.text.slice(0, 120)}`)
  }
  expect(sample).not.toEqual([])
  expect(problems).toEqual([])
})
