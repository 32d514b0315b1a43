import { projectNotFound } from '../../access/scopes.ts'
import type { Context } from '../../platform/context.ts'
import { emit } from '../../platform/events.ts'
import { dropRollups } from '../rollups/index.ts'

export async function deleteProject(ctx: Context, id: string) {
  // Waits for a running import, and keeps new issues out.
  const [project] = await ctx.sql.query<
    { name: string }[]
  >`SELECT name FROM projects WHERE id = ${id}::uuid FOR UPDATE`
  if (!project) throw projectNotFound()
  // In the order in which every other change locks them.
  await ctx.sql.execute`SELECT FROM issues WHERE "projectId" = ${id}::uuid ORDER BY id FOR UPDATE`
  await ctx.db.file.deleteMany({ where: { projectId: id } })
  const { count: issues } = await ctx.db.issue.deleteMany({ where: { projectId: id } })
  await dropRollups(ctx, id)
  await ctx.db.project.delete({ where: { id } })
  await emit(ctx, 'project.deleted', { name: project.name, issues }, id)
}
