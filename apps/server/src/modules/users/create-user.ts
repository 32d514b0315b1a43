import type { Prisma, User } from '../../generated/client.ts'
import type { Context } from '../../platform/context.ts'
import { emit } from '../../platform/events.ts'

export const loginKeyOf = (login: string) => login.normalize('NFKC').toLowerCase()

export type NewUser = Omit<Prisma.UserCreateManyInput, 'id' | 'loginKey' | 'created' | 'deleted'>

export async function createUser(ctx: Context, fields: NewUser): Promise<User> {
  const user = await ctx.db.user.create({
    data: { ...fields, loginKey: loginKeyOf(fields.login), created: ctx.clock.now() },
  })
  await emit(ctx, 'user.created', { userId: user.id, login: user.login, role: user.role })
  return user
}
