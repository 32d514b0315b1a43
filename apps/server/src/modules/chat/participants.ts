import type { Participant } from '@drydock/contracts'
import { projectAbilities } from '../../access/policy.ts'
import type { IssueScope } from '../../access/scopes.ts'
import { actorOf } from '../../access/sessions.ts'
import { membersWhoSee } from '../../access/visibility.ts'
import type { Context } from '../../platform/context.ts'
import { presentUserSummary } from '../users/index.ts'

/** The active members who can see an issue. */
export async function listParticipants({ db }: Context, issue: IssueScope): Promise<Participant[]> {
  const members = await db.member.findMany({
    where: { ...membersWhoSee(issue), user: { state: 'ACTIVE', deleted: null } },
    include: { user: true },
    orderBy: { user: { loginKey: 'asc' } },
  })
  return members.map(({ user, level }) => ({
    ...presentUserSummary(user),
    seesInternal: projectAbilities(actorOf(user), level).viewInternal,
  }))
}
