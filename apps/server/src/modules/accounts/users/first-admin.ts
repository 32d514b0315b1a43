import type { Context } from '../../../platform/context.ts'
import { randomToken } from '../../../platform/secrets.ts'
import { createUser } from './create-user.ts'
import { hashPassword } from './passwords.ts'

const LOGIN = 'admin'

/** Creates `admin` in an empty database. Returns what to tell the operator about signing in. */
export async function ensureFirstAdmin(ctx: Context): Promise<string> {
  if ((await ctx.db.user.count({ take: 1 })) > 0) return 'Sign in with your account.'

  const chosen = ctx.config.adminPassword
  const password = chosen ?? randomToken(12)
  await createUser(ctx, {
    login: LOGIN,
    role: 'admin',
    state: 'ACTIVE',
    passwordHash: await hashPassword(password),
    passwordChangeRequired: chosen === undefined,
  })
  return chosen
    ? `Sign in as ${LOGIN} with the password in ADMIN_PASSWORD.`
    : `Sign in as ${LOGIN} with the password ${password} (shown only now; you will be asked to change it).`
}
