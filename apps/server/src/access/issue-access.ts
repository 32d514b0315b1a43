import type { Level } from '@drydock/contracts'
import { userIdOf, type Actor } from '../platform/context.ts'
import { allOf, sql, type Sql } from '../platform/database/sql.ts'
import { isAuditor, isUnrestricted, projectAbilities } from './policy.ts'
import { visibleIssues } from './visibility.ts'

/** `visibleIssues` with the actor's projects spelt out, so that a query starts from an index. */
export interface IssueAccess {
  /** The condition on `issues i`. */
  visible: Sql
  /** The condition on `i."projectId"` for the projects where every published issue is visible. */
  inFullyVisibleProjects: Sql
  /** Selects the ids of what is assigned to the actor in their other projects, if they have any. */
  assigned?: Sql | undefined
  /** The actor sees only what is assigned to them. */
  isAssignedOnly: boolean
  /** The projects that hold these issues. Without it, they can be in any. */
  projectIds?: string[] | undefined
  /** The projects that have an issue schema, and where the actor cannot edit what it hides. */
  hidingProjectIds: string[]
}

export interface Team {
  id: string
  level: Level
  hasSchema: boolean
}

/** One project is named with `=`, since only then can an index give the rows in order. */
export const inProjects = (ids: string[]) =>
  ids.length === 1 ? sql`i."projectId" = ${ids[0]}::uuid` : sql`i."projectId" = ANY(${ids}::uuid[])`

const levelsOf = (actor: Actor) =>
  isAuditor(actor)
    ? sql`SELECT id AS "projectId", 'READONLY' AS level FROM projects`
    : sql`SELECT "projectId", level FROM members WHERE "userId" = ${userIdOf(actor)}::uuid`

/** The actor's teams as a JSON list, for `issueAccessOf`. */
export const teamsSql = (actor: Actor, projectId?: string) => sql`(
  SELECT coalesce(json_agg(json_build_object('id', "projectId", 'level', level, 'hasSchema', p."issueSchema" IS NOT NULL)), '[]')
  FROM (${levelsOf(actor)}) levels JOIN projects p ON p.id = "projectId"
  WHERE ${projectId ? sql`"projectId" = ${projectId}::uuid` : sql`TRUE`}
)`

export function issueAccessOf(actor: Actor, teams: Team[], projectId?: string): IssueAccess {
  const rule = visibleIssues(actor)
  if (isUnrestricted(actor)) {
    const projectIds = projectId ? [projectId] : undefined
    const everything = projectIds ? inProjects(projectIds) : sql`TRUE`
    return {
      visible: everything,
      inFullyVisibleProjects: everything,
      isAssignedOnly: false,
      projectIds,
      hidingProjectIds: [],
    }
  }

  const userId = userIdOf(actor)
  const fullyVisible = teams.filter(({ level }) => level !== 'LIMITED').map(({ id }) => id)
  const limited = teams.filter(({ level }) => level === 'LIMITED').map(({ id }) => id)
  const assigned =
    limited.length > 0
      ? sql`SELECT "issueId" FROM grants WHERE "userId" = ${userId}::uuid AND "projectId" = ANY(${limited}::uuid[])`
      : undefined

  const isAssignedOnly = fullyVisible.length === 0
  const projectIds = [...fullyVisible, ...limited]
  const narrowing = [inProjects(projectIds)]
  if (assigned && isAssignedOnly) narrowing.push(sql`i.id IN (${assigned})`)
  return {
    visible: allOf([...narrowing, rule]),
    inFullyVisibleProjects: inProjects(fullyVisible),
    assigned,
    isAssignedOnly,
    projectIds,
    hidingProjectIds: teams
      .filter(({ level, hasSchema }) => hasSchema && !projectAbilities(actor, level).writeIssues)
      .map(({ id }) => id),
  }
}
