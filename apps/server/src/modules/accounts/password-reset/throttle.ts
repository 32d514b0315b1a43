// Counts by the login as typed, so it does not reveal which logins exist.
import { ago, MINUTE } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { AppError } from '../../../platform/errors.ts'
import { attemptSubjectOf } from '../users/index.ts'

const WINDOW = 15 * MINUTE
const PER_LOGIN = 3
const PER_ADDRESS = 20

/** Keeps these apart from attempts to sign in, so that asking for links locks nobody out. */
const PREFIX = 'reset '

export async function countRequest(ctx: Context, login: string) {
  const { db, clock } = ctx
  const subject = PREFIX + attemptSubjectOf(ctx, login)
  const address = ctx.address?.slice(0, 64) ?? ''
  const at = { gt: ago(clock, WINDOW) }
  await takeLock(ctx, 'password reset requests')
  const forLogin = await db.attempt.count({ where: { subject, at } })
  const fromHere = await db.attempt.count({
    where: { subject: { startsWith: PREFIX }, address, at },
  })
  if (forLogin >= PER_LOGIN || fromHere >= PER_ADDRESS) {
    throw new AppError(
      429,
      'throttled',
      'Too many links were asked for. Try again in 15 minutes.',
      {
        retryAfterSeconds: WINDOW / 1000,
      },
    )
  }
  await db.attempt.create({ data: { subject, address, at: clock.now() } })
}
