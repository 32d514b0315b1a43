import type { Context, UserActor } from '../../platform/context.ts'

/** How far a new instance has come. */
export async function readFirstSteps({ db, actor }: Context<UserActor>) {
  const only = { select: { id: true } }
  const project = await db.project.findFirst({ ...only, orderBy: { created: 'asc' } })
  const issue = await db.issue.findFirst(only)
  const teammate = await db.user.findFirst({
    ...only,
    where: { id: { not: actor.id }, isBot: false, loginKey: { not: null } },
  })
  return { projectID: project?.id ?? null, hasIssue: !!issue, hasTeammate: !!teammate }
}
