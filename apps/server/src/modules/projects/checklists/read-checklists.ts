import type { Checklist, ChecklistItem } from '@drydock/contracts'
import type { ProjectScope } from '../../../access/scopes.ts'
import { visibleIssues } from '../../../access/visibility.ts'
import type { Context } from '../../../platform/context.ts'
import { notFound } from '../../../platform/errors.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { treeOf, type TreeItem } from './tree.ts'

type LinkedIssue = ChecklistItem['issues'][number]

export const checklistNotFound = () => notFound('This project has no such checklist.')

export async function visibleLinks(
  ctx: Context,
  projectId: string,
  ids: string[],
): Promise<Map<string, LinkedIssue>> {
  if (ids.length === 0) return new Map()
  const issues = await ctx.sql.query<LinkedIssue[]>`
    SELECT i.id, i.number, i.name, i."totalScore" FROM ${ISSUES} i
    WHERE i.id = ANY(${ids}::uuid[]) AND i."projectId" = ${projectId}::uuid AND ${visibleIssues(ctx.actor)}`
  return new Map(issues.map((issue) => [issue.id, issue]))
}

function progressOf(tree: Pick<TreeItem, 'hasChildren' | 'state'>[]): Checklist['progress'] {
  const count = (wanted: TreeItem['state']) =>
    tree.filter(({ hasChildren, state }) => !hasChildren && state === wanted).length
  return {
    done: count('done'),
    total: count('done') + count('not_done'),
    inapplicable: count('inapplicable'),
  }
}

export async function readChecklists(
  ctx: Context,
  project: ProjectScope,
  id?: string,
): Promise<Checklist[]> {
  const checklists = await ctx.db.checklist.findMany({
    where: { id, projectId: project.id },
    include: { items: true },
    orderBy: [{ created: 'asc' }, { id: 'asc' }],
  })
  const links = await visibleLinks(
    ctx,
    project.id,
    checklists.flatMap(({ items }) => items.flatMap(({ issueIds }) => issueIds)),
  )
  // Notes describe findings, and an assignee may know only their own.
  const seesNotes = project.level !== 'LIMITED' || project.can.viewInternal

  return checklists.map(({ items, ...checklist }) => {
    const tree = treeOf(items)
    return {
      ...checklist,
      projectID: project.id,
      created: checklist.created.toISOString(),
      progress: progressOf(tree),
      items: tree.map(({ row, depth, hasChildren, state }) => ({
        ...row,
        uuid: row.id,
        parentID: row.parentId,
        depth,
        hasChildren,
        state,
        done: state === 'done',
        note: seesNotes ? row.note : '',
        issues: row.issueIds.flatMap((issueId) => links.get(issueId) ?? []),
      })),
    }
  })
}

/** What a report shows of a project's checklists, which is none of their long text. */
export async function readCoverage({ db }: Context, projectId: string) {
  const checklists = await db.checklist.findMany({
    where: { projectId },
    include: { items: { omit: { description: true, note: true } } },
    orderBy: [{ created: 'asc' }, { id: 'asc' }],
  })
  return checklists.map(({ name, items }) => {
    const tree = treeOf(items)
    return {
      name,
      progress: progressOf(tree),
      items: tree.map(({ row, depth, hasChildren, state }) => ({
        ...row,
        depth,
        hasChildren,
        state,
      })),
    }
  })
}
export type Coverage = Awaited<ReturnType<typeof readCoverage>>[number]

export async function readChecklist(
  ctx: Context,
  project: ProjectScope,
  id: string,
): Promise<Checklist> {
  const [checklist] = await readChecklists(ctx, project, id)
  if (!checklist) throw checklistNotFound()
  return checklist
}
