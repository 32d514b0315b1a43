import { projectNotFound } from '../../../access/scopes.ts'
import type { Context } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'
import { deleteProjectIssues } from '../../issues/core/index.ts'

export async function deleteProject(ctx: Context, id: string) {
  // Waits for a running import, and keeps new issues out.
  const [project] = await ctx.sql.query<
    { name: string }[]
  >`SELECT name FROM projects WHERE id = ${id}::uuid FOR UPDATE`
  if (!project) throw projectNotFound()
  const issues = await deleteProjectIssues(ctx, id)
  await ctx.db.project.delete({ where: { id } })
  await emit(ctx, 'project.deleted', { name: project.name, issues }, id)
}
