import type { Prisma } from '../generated/client.ts'
import type { Actor } from '../platform/context.ts'
import { sql, type Sql } from '../platform/database/sql.ts'
import { isUnrestricted } from './policy.ts'

function userIdOrThrow(actor: Actor): string {
  if (actor.kind !== 'user') throw new Error('Data was read without an actor')
  return actor.id
}

/** The one rule for which issues, aliased `i`, an actor can see. */
export function visibleIssues(actor: Actor): Sql {
  if (isUnrestricted(actor)) return sql`TRUE`
  const userId = userIdOrThrow(actor)
  return sql`(
    i."projectId" IN (SELECT "projectId" FROM members WHERE "userId" = ${userId}::uuid AND level IN ('OWNER', 'EDITOR'))
    OR (NOT i.draft AND (
      i."projectId" IN (SELECT "projectId" FROM members WHERE "userId" = ${userId}::uuid AND level = 'READONLY')
      OR i.id IN (SELECT "issueId" FROM grants WHERE "userId" = ${userId}::uuid)
    ))
  )`
}

export function visibleProjects(actor: Actor): Prisma.ProjectWhereInput {
  return isUnrestricted(actor) ? {} : { members: { some: { userId: userIdOrThrow(actor) } } }
}
