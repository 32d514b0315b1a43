import { randomUUID } from 'node:crypto'
import { CHECKLIST_LIMITS } from '@drydock/contracts'
import { requireRoom } from '../../access/license.ts'
import type { Prisma } from '../../generated/client.ts'
import type { Context } from '../../platform/context.ts'
import { invalid } from '../../platform/errors.ts'
import { emit } from '../../platform/events.ts'
import { storable } from '../../platform/storable.ts'
import type { OutlineItem } from './outline.ts'

type NewRow = Prisma.ChecklistItemCreateManyChecklistInput

export function checkSize(items: number, depth: number) {
  if (items > CHECKLIST_LIMITS.items)
    throw invalid('A checklist has at most {max, number} items.', { max: CHECKLIST_LIMITS.items })
  if (depth >= CHECKLIST_LIMITS.depth)
    throw invalid('A checklist is at most {max} levels deep.', { max: CHECKLIST_LIMITS.depth })
}

/** JSON and YAML can spell out characters that a text file cannot hold. */
const cleaned = (text: string) => storable(text).trim()

function rowsOf(outline: OutlineItem[]): NewRow[] {
  const rows: NewRow[] = []
  function add(
    { title, description, done, children }: OutlineItem,
    parent: NewRow | undefined,
    depth: number,
  ) {
    checkSize(rows.length + 1, depth)
    if (title.length > CHECKLIST_LIMITS.title || description.length > CHECKLIST_LIMITS.text) {
      throw invalid(
        'The item "{start}…" is too long: a title has at most {title} characters, and its text {text, number}.',
        {
          start: cleaned(title.slice(0, 40)),
          title: CHECKLIST_LIMITS.title,
          text: CHECKLIST_LIMITS.text,
        },
      )
    }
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
    for (const child of children) add(child, row, depth + 1)
  }
  for (const item of outline) add(item, undefined, 0)
  return rows
}

export async function createChecklist(
  ctx: Context,
  projectId: string,
  name: string,
  outline: OutlineItem[],
): Promise<string> {
  await requireRoom(ctx, 'checklists')
  const items = { createMany: { data: rowsOf(outline) } }
  const { id } = await ctx.db.checklist.create({
    data: { projectId, name, created: ctx.clock.now(), items },
  })
  await emit(ctx, 'checklist.created', { checklistId: id, name }, projectId)
  return id
}
