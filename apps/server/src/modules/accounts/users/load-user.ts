import type { User } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { notFound } from '../../../platform/errors.ts'

export const userNotFound = () => notFound('This user does not exist.')

export async function loadUser({ db }: Context, id: string): Promise<User> {
  const user = await db.user.findUnique({ where: { id, deleted: null } })
  if (!user) throw userNotFound()
  return user
}

/**
 * Changes of logins, roles, states and groups take turns, which keeps logins unique and an admin in
 * place. Take it before any other lock.
 */
export const lockAccounts = (ctx: Context) => takeLock(ctx, 'accounts')

/** Waits for any change of this user to commit, and keeps the next one waiting. */
export async function lockUserRow(ctx: Context, id: string) {
  await ctx.sql.execute`SELECT FROM users WHERE id = ${id}::uuid FOR NO KEY UPDATE`
}

export async function lockUser(ctx: Context, id: string): Promise<User> {
  await lockUserRow(ctx, id)
  return loadUser(ctx, id)
}
