import { requireRoom } from '../../../access/license.ts'
import type { Prisma, User } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'
import { lockAccounts } from './load-user.ts'
import { loginKeyOf, requireFreeLogin } from './login.ts'

export type NewUser = Omit<Prisma.UserCreateManyInput, 'id' | 'loginKey' | 'created' | 'deleted'>

export async function createUser(ctx: Context, fields: NewUser): Promise<User> {
  await lockAccounts(ctx)
  await requireFreeLogin(ctx, fields.login)
  if (fields.state === 'ACTIVE') await requireRoom(ctx, fields.isBot ? 'botUsers' : 'seats')
  const user = await ctx.db.user.create({
    data: { ...fields, loginKey: loginKeyOf(fields.login), created: ctx.clock.now() },
  })
  const { id: userId, login, role, state, isBot } = user
  await emit(ctx, 'user.created', { userId, login, role, state, isBot })
  return user
}
