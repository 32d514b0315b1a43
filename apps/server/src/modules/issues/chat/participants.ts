import type { Participant } from '@drydock/contracts'
import { projectAbilities } from '../../../access/policy.ts'
import type { IssueScope } from '../../../access/scopes.ts'
import { actorOf } from '../../../access/sessions.ts'
import { VISIBLE_TO_EACH_USER } from '../../../access/visibility.ts'
import type { Context } from '../../../platform/context.ts'
import { presentUserSummary } from '../../accounts/users/index.ts'
import { ISSUES } from '../relation/index.ts'

/** The active members who can see an issue. */
export async function listParticipants(ctx: Context, issue: IssueScope): Promise<Participant[]> {
  const readers = await ctx.sql.query<{ id: string }[]>`
    SELECT u.id FROM ${ISSUES} i JOIN members m USING ("projectId") JOIN users u ON u.id = m."userId"
    WHERE i.id = ${issue.id}::uuid AND ${VISIBLE_TO_EACH_USER}`
  const members = await ctx.db.member.findMany({
    where: {
      projectId: issue.project.id,
      user: { id: { in: readers.map(({ id }) => id) }, state: 'ACTIVE', deleted: null },
    },
    include: { user: true },
    orderBy: { user: { loginKey: 'asc' } },
  })
  return members.map(({ user, level }) => ({
    ...presentUserSummary(user),
    seesInternal: projectAbilities(actorOf(user), level).viewInternal,
  }))
}
