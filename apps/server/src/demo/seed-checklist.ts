import { loadProjectScope } from '../access/scopes.ts'
import { addCard } from '../modules/dashboards/cards/index.ts'
import { ISSUES } from '../modules/issues/relation/index.ts'
import { createChecklist, starterOutline } from '../modules/projects/checklists/index.ts'
import type { Context, UserActor } from '../platform/context.ts'
import type { DemoChecklist } from './story.ts'

export async function seedChecklist(
  ctx: Context<UserActor>,
  projectId: string,
  { name, starter, done, notes }: DemoChecklist,
) {
  const outline = starterOutline(starter)
  for (const item of outline.flatMap(({ children }) => children).slice(0, done)) item.done = true
  const checklistId = await createChecklist(ctx, projectId, name, outline)
  await addCard(ctx, await loadProjectScope(ctx, projectId), {
    name,
    cardType: 'checklist_status',
    query: { query: '', checklistId },
    metaData: { color: 'sky-blue' },
  })

  for (const [title, [note, number]] of Object.entries(notes)) {
    const [issue] = await ctx.sql.query<[{ id: string }]>`
      SELECT id FROM ${ISSUES} i WHERE "projectId" = ${projectId}::uuid AND number = ${number}`
    await ctx.db.checklistItem.updateMany({
      where: { checklistId, title: { startsWith: title } },
      data: { note, issueIds: [issue.id] },
    })
  }
}
