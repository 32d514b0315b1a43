import type { Prisma } from '../generated/client.ts'
import type { Actor } from '../platform/context.ts'
import { constant, list, sql, type Sql } from '../platform/database/sql.ts'
import { isAuditor, isGuest, isUnrestricted, mayWrite, STAFF_LEVELS } from './policy.ts'
import type { IssueScope } from './scopes.ts'

function userIdOrThrow(actor: Actor): string {
  if (actor.kind !== 'user') throw new Error('Data was read without an actor')
  return actor.id
}

// Spelt out in the statement, so that its plan can count on them.
const IS_STAFF = sql`level IN (${list(STAFF_LEVELS.map(constant))})`

const isStaffIn = (projectId: Sql, userId: Sql) =>
  sql`${projectId} IN (SELECT "projectId" FROM members WHERE "userId" = ${userId} AND ${IS_STAFF})`

/** The one rule for which issues, aliased `i`, someone who is no admin can see. */
const visibleToMember = (userId: Sql) => sql`(
  ${isStaffIn(sql`i."projectId"`, userId)}
  OR (NOT i.draft AND (
    i."projectId" IN (SELECT "projectId" FROM members WHERE "userId" = ${userId} AND level = 'READONLY')
    OR EXISTS (SELECT FROM grants mine WHERE mine."issueId" = i.id AND mine."userId" = ${userId})
  ))
)`

/** A guest is never staff, and with a staff's level sees what a read-only member does. */
const visibleToGuest = (userId: Sql) => sql`(NOT i.draft AND ${visibleToMember(userId)})`

/** A condition for each role that has its own. An admin meets them all. */
type Rules = Record<'member' | 'guest' | 'auditor', (userId: Sql) => Sql>

function forActor(actor: Actor, rules: Rules) {
  if (isUnrestricted(actor)) return sql`TRUE`
  const userId = sql`${userIdOrThrow(actor)}::uuid`
  if (isAuditor(actor)) return rules.auditor(userId)
  return (isGuest(actor) ? rules.guest : rules.member)(userId)
}

const forEachUser = ({ member, guest, auditor }: Rules) => sql`(CASE u.role
  WHEN 'admin' THEN TRUE
  WHEN 'auditor' THEN ${auditor(sql`u.id`)}
  WHEN 'guest' THEN ${guest(sql`u.id`)}
  ELSE ${member(sql`u.id`)}
END)`

const VISIBLE: Rules = {
  member: visibleToMember,
  guest: visibleToGuest,
  auditor: () => sql`(NOT i.draft)`,
}

const internalIn = (projectId: Sql): Rules => ({
  member: (userId) => isStaffIn(projectId, userId),
  guest: () => sql`FALSE`,
  auditor: () => sql`FALSE`,
})

export const visibleIssues = (actor: Actor): Sql => forActor(actor, VISIBLE)

/** `visibleIssues` for each of `users u`. */
export const VISIBLE_TO_EACH_USER = forEachUser(VISIBLE)

/** The ability `viewInternal` as a condition, for the actor and for each of `users u`. */
export const seesInternal = (actor: Actor, projectId: Sql) => forActor(actor, internalIn(projectId))
export const eachUserSeesInternal = (projectId: Sql) => forEachUser(internalIn(projectId))

/** Whether the actor sees only their assigned issues there, as a condition. */
export const isAssignedOnlyIn = (actor: Actor, projectId: Sql): Sql =>
  isUnrestricted(actor) || isAuditor(actor)
    ? sql`FALSE`
    : sql`${projectId} IN (SELECT "projectId" FROM members WHERE "userId" = ${userIdOrThrow(actor)}::uuid AND level = 'LIMITED')`

export function visibleProjects(actor: Actor): Prisma.ProjectWhereInput {
  if (isUnrestricted(actor) || isAuditor(actor)) return {}
  return { members: { some: { userId: userIdOrThrow(actor) } } }
}

/** The projects in which the actor has `writeIssues`. */
export function editableProjects(actor: Actor): Prisma.ProjectWhereInput {
  if (isUnrestricted(actor)) return {}
  const levels = mayWrite(actor) ? STAFF_LEVELS : []
  return { members: { some: { userId: userIdOrThrow(actor), level: { in: levels } } } }
}

/** The messages of an issue that the caller can see. A message's file is seen with it. */
export const visibleMessages = ({ id, project }: IssueScope): Prisma.MessageWhereInput => ({
  issueId: id,
  ...(!project.can.viewInternal && { internal: false }),
})
