import type { Context } from '../../../platform/context.ts'
import { AppError } from '../../../platform/errors.ts'

export const loginKeyOf = (login: string) => login.normalize('NFKC').toLowerCase()

export const findByLogin = ({ db }: Context, login: string) =>
  db.user.findUnique({ where: { loginKey: loginKeyOf(login) } })

/** Holds only under `lockAccounts`. */
export async function requireFreeLogin(ctx: Context, login: string, ownerId?: string) {
  const holder = await findByLogin(ctx, login)
  if (!holder || holder.id === ownerId) return
  const detail = 'This login is taken.'
  throw new AppError(409, 'conflict', detail, { fields: { userLogin: detail } })
}
