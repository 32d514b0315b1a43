import type { ProjectToken } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { hasExpired } from '../../../access/project-tokens.ts'
import type { ProjectToken as TokenRow } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { loadUserSummaries } from '../../accounts/users/index.ts'
import { createToken } from './create-token.ts'

async function createPresenter(ctx: Context, rows: TokenRow[]) {
  const calendar = await readCalendar(ctx)
  const userOf = await loadUserSummaries(
    ctx,
    rows.map(({ authorId }) => authorId),
  )
  return ({ id, name, expires, created, authorId, lastUsed }: TokenRow): ProjectToken => ({
    id,
    name,
    scope: 'import',
    expires,
    isExpired: hasExpired(expires, calendar),
    created: created.toISOString(),
    author: userOf(authorId),
    lastUsed: lastUsed?.toISOString() ?? null,
  })
}

export const tokenHandlers = {
  async listProjectTokens(ctx, { project }) {
    const rows = await ctx.db.projectToken.findMany({
      where: { projectId: project.id },
      orderBy: { id: 'desc' },
    })
    return rows.map(await createPresenter(ctx, rows))
  },

  async createProjectToken(ctx, { project, body }) {
    const { row, token } = await createToken(ctx, project.id, body)
    const present = await createPresenter(ctx, [row])
    return { ...present(row), token }
  },

  async revokeProjectToken(ctx, { project, params }) {
    const [revoked] = await ctx.sql.query<{ name: string }[]>`
      DELETE FROM project_tokens WHERE id = ${params.tokenID}::uuid AND "projectId" = ${project.id}::uuid RETURNING name`
    if (!revoked) throw notFound('This project has no such token.')
    await emit(ctx, 'token.revoked', revoked, project.id)
  },
} satisfies SomeHandlers
