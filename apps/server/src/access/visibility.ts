import type { Level } from '@drydock/contracts'
import type { Prisma } from '../generated/client.ts'
import type { Actor } from '../platform/context.ts'
import { sql, type Sql } from '../platform/database/sql.ts'
import { isUnrestricted, mayWrite } from './policy.ts'
import type { IssueScope } from './scopes.ts'

function userIdOrThrow(actor: Actor): string {
  if (actor.kind !== 'user') throw new Error('Data was read without an actor')
  return actor.id
}

/** The one rule for which issues, aliased `i`, someone who is no admin can see. */
const visibleToMember = (userId: Sql) => sql`(
  i."projectId" IN (SELECT "projectId" FROM members WHERE "userId" = ${userId} AND level IN ('OWNER', 'EDITOR'))
  OR (NOT i.draft AND (
    i."projectId" IN (SELECT "projectId" FROM members WHERE "userId" = ${userId} AND level = 'READONLY')
    OR EXISTS (SELECT FROM grants mine WHERE mine."issueId" = i.id AND mine."userId" = ${userId})
  ))
)`

export const visibleIssues = (actor: Actor): Sql =>
  isUnrestricted(actor) ? sql`TRUE` : visibleToMember(sql`${userIdOrThrow(actor)}::uuid`)

/** `visibleIssues` for each of `users u`. */
export const VISIBLE_TO_EACH_USER = sql`(u.role = 'admin' OR ${visibleToMember(sql`u.id`)})`

export function visibleProjects(actor: Actor): Prisma.ProjectWhereInput {
  return isUnrestricted(actor) ? {} : { members: { some: { userId: userIdOrThrow(actor) } } }
}

/** The projects in which the actor has `writeIssues`. */
export function editableProjects(actor: Actor): Prisma.ProjectWhereInput {
  if (isUnrestricted(actor)) return {}
  const levels: Level[] = mayWrite(actor) ? ['OWNER', 'EDITOR'] : []
  return { members: { some: { userId: userIdOrThrow(actor), level: { in: levels } } } }
}

/** The messages of an issue that the caller can see. A message's file is seen with it. */
export const visibleMessages = ({ id, project }: IssueScope): Prisma.MessageWhereInput => ({
  issueId: id,
  ...(!project.can.viewInternal && { internal: false }),
})

/** `visibleIssues` from the other side: the members of its project who can see an issue. */
export const membersWhoSee = ({ id, project }: IssueScope): Prisma.MemberWhereInput => ({
  projectId: project.id,
  OR: [
    { level: { in: ['OWNER', 'EDITOR'] } },
    { user: { role: 'admin' } },
    { level: 'READONLY', project: { issues: { some: { id, draft: false } } } },
    { grants: { some: { issueId: id, issue: { draft: false } } } },
  ],
})
