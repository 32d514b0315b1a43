import { userIdOf, type Context } from '../platform/context.ts'
import { PREPARED } from '../platform/database/prepared.ts'
import { allOf, sql, type Sql } from '../platform/database/sql.ts'
import { isUnrestricted } from './policy.ts'
import { visibleIssues } from './visibility.ts'

/** `visibleIssues` with the actor's projects spelt out, so that a query starts from an index. */
export interface Reach {
  /** The condition on `issues i`. */
  visible: Sql
  /** The condition on `i."projectId"` for the projects where every published issue is visible. */
  whole: Sql
  /** Selects the ids of what is assigned to the actor in their other projects, if they have any. */
  assigned?: Sql | undefined
}

/** An index gives its order only for one project, named outright. */
const inProjects = (ids: string[]) =>
  ids.length === 1 ? sql`i."projectId" = ${ids[0]}::uuid` : sql`i."projectId" = ANY(${ids}::uuid[])`

export async function readReach({ db, actor }: Context, projectId?: string): Promise<Reach> {
  const rule = visibleIssues(actor)
  if (isUnrestricted(actor)) {
    const everything = projectId ? inProjects([projectId]) : sql`TRUE`
    return { visible: everything, whole: everything }
  }

  const userId = userIdOf(actor)
  const teams = await db.$queryRaw<{ id: string; isLimited: boolean }[]>`
    ${PREPARED} SELECT "projectId" AS id, level = 'LIMITED' AS "isLimited" FROM members
    WHERE "userId" = ${userId}::uuid AND ${projectId ? sql`"projectId" = ${projectId}::uuid` : sql`TRUE`}`
  const whole = teams.filter(({ isLimited }) => !isLimited).map(({ id }) => id)
  const limited = teams.filter(({ isLimited }) => isLimited).map(({ id }) => id)
  const assigned =
    limited.length > 0
      ? sql`SELECT "issueId" FROM grants WHERE "userId" = ${userId}::uuid AND "projectId" = ANY(${limited}::uuid[])`
      : undefined

  const narrowing = [inProjects([...whole, ...limited])]
  if (assigned && whole.length === 0) narrowing.push(sql`i.id IN (${assigned})`)
  return { visible: allOf([...narrowing, rule]), whole: inProjects(whole), assigned }
}
