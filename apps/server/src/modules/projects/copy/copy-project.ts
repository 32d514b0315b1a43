import { projectNotFound } from '../../../access/scopes.ts'
import { emit } from '../../../platform/events.ts'
import { createProject } from '../core/index.ts'
import { copyChecklists, copyReportTexts } from './contents.ts'
import { copyOpenIssues } from './issues.ts'
import { copySettings, settingsOf } from './settings.ts'
import { copyTeam } from './team.ts'
import type { ProjectCopy } from '@drydock/contracts'
import type { Context, UserActor } from '../../../platform/context.ts'

/** Returns the id of the new project. */
export async function copyProject(
  ctx: Context<UserActor>,
  id: string,
  { projectData, withTeam, withIssues }: ProjectCopy,
) {
  const original = await ctx.db.project.findUnique({ where: { id: id } })
  if (!original) throw projectNotFound()
  const to = await createProject(ctx, {
    projectData: { ...settingsOf(original), ...projectData },
    localUsers: [],
  })
  const ends = { from: original.id, to }
  await copySettings(ctx, original, to)
  if (withTeam) await copyTeam(ctx, ends)
  await copyChecklists(ctx, ends)
  await copyReportTexts(ctx, ends)
  const count = withIssues ? await copyOpenIssues(ctx, ends) : 0
  await emit(ctx, 'project.copied', { from: original.name, count }, to)
  return to
}
