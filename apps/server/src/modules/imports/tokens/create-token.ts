import { LIMITS, type Day } from '@drydock/contracts'
import { hasExpired, loginOfToken } from '../../../access/project-tokens.ts'
import { lockProject } from '../../../access/scopes.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { conflict, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { hashToken } from '../../../platform/secrets.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { newToken } from '../../accounts/bots/index.ts'

export async function createToken(
  ctx: Context<UserActor>,
  projectId: string,
  { name, expires = null }: { name: string; expires?: Day | null | undefined },
) {
  const calendar = await readCalendar(ctx)
  if (hasExpired(expires, calendar)) throw invalidField('expires', 'This date has passed.')
  await lockProject(ctx, projectId)
  if ((await ctx.db.projectToken.count({ where: { projectId } })) >= LIMITS.projectTokens)
    throw conflict('A project can have {max} tokens. Revoke one first.', {
      max: LIMITS.projectTokens,
    })

  const { now: created } = calendar
  // As a deleted user, it has a name in histories, and is in no list, team or licence count.
  const { id } = await ctx.db.user.create({
    data: {
      login: loginOfToken(name),
      role: 'readonly',
      state: 'BLOCKED',
      isBot: true,
      created,
      deleted: created,
    },
  })
  const token = newToken()
  const row = await ctx.db.projectToken.create({
    data: {
      id,
      projectId,
      name,
      expires,
      created,
      authorId: ctx.actor.id,
      tokenHash: hashToken(token),
    },
  })
  await emit(ctx, 'token.created', { name, expires }, projectId)
  return { row, token }
}
