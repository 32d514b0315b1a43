import { randomUUID } from 'node:crypto'
import { CHECKLIST_LIMITS } from '@drydock/contracts'
import { requireRoom } from '../../../access/license.ts'
import type { Prisma } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { invalid } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { checkOutline, cleaned, type OutlineItem } from './outline.ts'
import { requireChecklistsFit } from './room.ts'

type NewRow = Prisma.ChecklistItemCreateManyChecklistInput

function rowsOf(outline: OutlineItem[]): NewRow[] {
  const rows: NewRow[] = []
  function add({ title, description, done, children }: OutlineItem, parent: NewRow | undefined) {
    const state = done || parent?.state === 'done' ? 'done' : 'not_done'
    const row: NewRow = {
      id: randomUUID(),
      parentId: parent?.id,
      position: rows.length,
      title: cleaned(title),
      description: cleaned(description),
      state,
    }
    rows.push(row)
    for (const child of children) add(child, row)
  }
  for (const item of outline) add(item, undefined)
  return rows
}

export async function createChecklist(
  ctx: Context,
  projectId: string,
  name: string,
  outline: OutlineItem[],
): Promise<string> {
  await requireRoom(ctx, 'checklists')
  if ((await ctx.db.checklist.count({ where: { projectId } })) >= CHECKLIST_LIMITS.inProject)
    throw invalid('A project has at most {max} checklists.', { max: CHECKLIST_LIMITS.inProject })
  checkOutline(outline)
  const items = { createMany: { data: rowsOf(outline) } }
  const { id } = await ctx.db.checklist.create({
    data: { projectId, name, created: ctx.clock.now(), items },
  })
  await requireChecklistsFit(ctx, projectId)
  await emit(ctx, 'checklist.created', { checklistId: id, name }, projectId)
  return id
}
