import { NEVER_STAFF, STAFF_LEVELS } from '../../../access/policy.ts'
import type { ProjectScope } from '../../../access/scopes.ts'
import type { User } from '../../../generated/client.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { readApprovals, type Approval } from '../../issues/reviews/index.ts'
import { fullName, type Wording } from './wording.ts'

/** Who made the report, who tested and who reviewed. Only staff learn addresses and reviewers from it. */
export async function readPeople(
  ctx: Context<UserActor>,
  project: ProjectScope,
  issueIds: string[],
  wording: Wording,
) {
  const { db, actor } = ctx
  const personOf = (user: User) => ({
    name: fullName(user),
    email: (project.can.viewInternal && user.email) || '',
  })
  const author = personOf(await db.user.findUniqueOrThrow({ where: { id: actor.id } }))
  const testers = await db.member.findMany({
    where: {
      projectId: project.id,
      level: { in: STAFF_LEVELS },
      user: { isBot: false, role: { notIn: NEVER_STAFF } },
    },
    include: { user: true },
    orderBy: [{ level: 'asc' }, { user: { loginKey: 'asc' } }],
  })
  const approvals = project.can.viewInternal
    ? await readApprovals(ctx, issueIds)
    : new Map<string, Approval>()
  const reviewers = await db.user.findMany({
    where: {
      id: { in: distinct([...approvals.values()].flatMap(({ approver }) => approver?.id ?? [])) },
    },
    orderBy: { loginKey: 'asc' },
  })
  function reviewerOf(issueId: string) {
    const reviewer = reviewers.find(({ id }) => id === approvals.get(issueId)?.approver?.id)
    return reviewer ? fullName(reviewer) : ''
  }

  const { lead, tester } = wording.labels.text
  return {
    author: author.name,
    authorEmail: author.email,
    team: testers.map(({ user, level }) => ({
      ...personOf(user),
      role: level === 'OWNER' ? lead : tester,
    })),
    reviewers: reviewers.map(personOf),
    reviewerOf,
  }
}
