import type { ProjectGroup } from '@drydock/contracts'
import { isUnrestricted } from '../../../access/policy.ts'
import { visibleProjects } from '../../../access/visibility.ts'
import { groupBy } from '../../../platform/collections.ts'
import { userIdOf, type Context } from '../../../platform/context.ts'
import { notFound } from '../../../platform/errors.ts'

/** A group and those above it, nearest first. */
export function ancestryOf(id: string, parents: Map<string, string | null>): string[] {
  const line: string[] = []
  for (
    let next: string | null | undefined = id;
    next && !line.includes(next);
    next = parents.get(next)
  )
    line.push(next)
  return line
}

/**
 * A group's name may be a customer's, so one sees only the groups that one made or that hold a
 * project of one's own, and the groups above those.
 */
export async function readGroups({ db, actor }: Context): Promise<ProjectGroup[]> {
  const groups = await db.projectGroup.findMany({
    include: {
      projects: {
        where: visibleProjects(actor),
        select: { id: true, name: true },
        orderBy: { name: 'asc' },
      },
    },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
  })
  const parents = new Map(groups.map(({ id, parentId }) => [id, parentId]))
  const own = groups.filter(
    ({ authorId, projects }) =>
      isUnrestricted(actor) || authorId === userIdOf(actor) || projects.length > 0,
  )
  const visibleIds = new Set(own.flatMap(({ id }) => ancestryOf(id, parents)))
  const visible = groups.filter(({ id }) => visibleIds.has(id))
  const childrenOf = groupBy(visible, ({ parentId }) => parentId)

  return visible.map((group) => ({
    ...group,
    parentID: group.parentId,
    created: group.created.toISOString(),
    updated: group.updated.toISOString(),
    children: childrenOf.get(group.id) ?? [],
  }))
}

export function findGroup(groups: ProjectGroup[], id: string): ProjectGroup {
  const group = groups.find((candidate) => candidate.id === id)
  if (!group) throw notFound('This project group does not exist, or you have no access to it.')
  return group
}
