import type { Account, UserQuery, UserSummary } from '@drydock/contracts'
import { isUnrestricted } from '../../../access/policy.ts'
import { visibleUsers } from '../../../access/visible-users.ts'
import type { Prisma } from '../../../generated/client.ts'
import type { Context, Services, UserActor } from '../../../platform/context.ts'
import { containing } from '../../../platform/database/sql.ts'
import { userNotFound } from './load-user.ts'
import { presentUser, presentUserSummary } from './present.ts'

export async function readAccounts(
  { db }: Services,
  where: Prisma.UserWhereInput,
): Promise<Account[]> {
  const users = await db.user.findMany({
    where,
    orderBy: { loginKey: 'asc' },
    include: {
      groups: { select: { group: true }, orderBy: { group: { nameKey: 'asc' } } },
      _count: { select: { memberships: true } },
    },
  })
  return users.map((user) => ({
    ...presentUser(user),
    userGroups: user.groups.map(({ group: { id, name } }) => ({ id, name })),
    projectCount: user._count.memberships,
    lastUsed: user.lastUsed?.toISOString() ?? null,
  }))
}

export async function readAccount(services: Services, id: string): Promise<Account> {
  const [account] = await readAccounts(services, { id, deleted: null })
  if (!account) throw userNotFound()
  return account
}

/** Every word must be in one of the fields. */
function matching(search: string, fields: (keyof Prisma.UserWhereInput)[]) {
  return search
    .split(/\s+/)
    .filter(Boolean)
    .map((word): Prisma.UserWhereInput => {
      // Prisma adds the outer wildcards, but does not escape those in the text.
      const contains = containing(word).slice(1, -1)
      return { OR: fields.map((field) => ({ [field]: { contains, mode: 'insensitive' } })) }
    })
}

export async function listUsers(
  ctx: Context<UserActor>,
  { q = '', state, groupId }: UserQuery,
): Promise<(Account | UserSummary)[]> {
  const isAdmin = isUnrestricted(ctx.actor)
  const names = ['login', 'firstName', 'lastName'] as const
  const where: Prisma.UserWhereInput = {
    AND: [
      await visibleUsers(ctx),
      { state, groups: groupId ? { some: { groupId } } : undefined },
      ...matching(q, isAdmin ? [...names, 'email'] : [...names]),
    ],
  }
  if (isAdmin) return readAccounts(ctx, where)
  return (await ctx.db.user.findMany({ where, orderBy: { loginKey: 'asc' } })).map(
    presentUserSummary,
  )
}
