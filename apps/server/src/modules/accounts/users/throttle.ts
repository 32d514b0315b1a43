// Limits guesses at passwords and codes. It counts by the login as typed, so it does not reveal which logins exist.
import { createHmac } from 'node:crypto'
import { phrase } from '@drydock/contracts'
import { ago, MINUTE } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { AppError } from '../../../platform/errors.ts'
import { scheduled } from '../../../platform/jobs.ts'
import { createKeyedQueue } from '../../../platform/keyed-queue.ts'
import { loginKeyOf } from './login.ts'

const WINDOW = 15 * MINUTE
const PER_ADDRESS = 10
const PER_ACCOUNT = 50

const runQueued = createKeyedQueue()

export const attemptSubjectOf = ({ secrets }: Context, login: string) =>
  createHmac('sha256', secrets.derive('attempts')).update(loginKeyOf(login)).digest('hex')

function tooManyAttempts(waitMs: number) {
  const detail = phrase(
    'Too many failed attempts. Try again in {minutes, plural, one {# minute} other {# minutes}}.',
    { minutes: Math.ceil(waitMs / MINUTE) },
  )
  return new AppError(429, 'throttled', detail, { retryAfterSeconds: Math.ceil(waitMs / 1000) })
}

/** Counts the attempt as failed before it is checked, so that parallel guesses cannot all slip in. */
function reserve(ctx: Context, subject: string, address: string): Promise<{ id: string }> {
  return ctx.transaction(async () => {
    await takeLock(ctx, `attempts ${subject}`)
    const windowStart = ago(ctx.clock, WINDOW)
    const recent = await ctx.db.attempt.findMany({
      where: { subject, at: { gt: windowStart } },
      orderBy: { at: 'desc' },
    })
    const fromHere = recent.filter((attempt) => attempt.address === address)
    const mustAge = fromHere[PER_ADDRESS - 1] ?? recent[PER_ACCOUNT - 1]
    if (mustAge) throw tooManyAttempts(mustAge.at.getTime() - windowStart.getTime())
    return ctx.db.attempt.create({ data: { subject, address, at: ctx.clock.now() } })
  })
}

/** Runs a check of a password or code. It counts as a failed attempt if it throws. */
export function throttled<Result>(ctx: Context, login: string, check: () => Promise<Result>) {
  const subject = attemptSubjectOf(ctx, login)
  const address = ctx.address?.slice(0, 64) ?? ''
  // In turns, so that a burst of right passwords is not refused for its own reservations.
  return runQueued(`${subject} ${address}`, async () => {
    const { id } = await reserve(ctx, subject, address)
    const result = await check()
    await ctx.db.attempt.deleteMany({ where: { id } })
    return result
  })
}

export async function forgetAttempts(ctx: Context, login: string) {
  await ctx.db.attempt.deleteMany({ where: { subject: attemptSubjectOf(ctx, login) } })
}

export const pruneAttempts = scheduled('prune-attempts', '23 * * * *', async ({ db, clock }) => {
  await db.attempt.deleteMany({ where: { at: { lte: ago(clock, WINDOW) } } })
})
