import type { Context, UserActor } from '../../../platform/context.ts'
import { ISSUES } from '../../issues/relation/index.ts'

/** How far a new instance has come. */
export async function readFirstSteps(ctx: Context<UserActor>) {
  const { db, actor } = ctx
  const only = { select: { id: true } }
  const project = await db.project.findFirst({ ...only, orderBy: { created: 'asc' } })
  const [issue] = await ctx.sql.query`SELECT id FROM ${ISSUES} i LIMIT 1`
  const teammate = await db.user.findFirst({
    ...only,
    where: { id: { not: actor.id }, isBot: false, loginKey: { not: null } },
  })
  return { projectID: project?.id ?? null, hasIssue: !!issue, hasTeammate: !!teammate }
}
