import type { SomeHandlers } from '../../../access/handlers.ts'
import { invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { moveToTrash } from '../../../platform/trash/index.ts'
import { addItem, deleteItem, lockChecklist, updateItem } from './change-items.ts'
import { createChecklist } from './create-checklist.ts'
import { markdownOutline } from './markdown-outline.ts'
import type { OutlineItem } from './outline.ts'
import { readChecklist, readChecklists } from './read-checklists.ts'
import { uploadedOutline } from './read-upload.ts'
import { requireChecklistsFit } from './room.ts'
import { starterOutline } from './starters/index.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

function requireItems(field: string, outline: OutlineItem[]): OutlineItem[] {
  if (outline.length === 0)
    throw invalidField(
      field,
      'No items were found. Start each with a dash, and each section with #.',
    )
  return outline
}

export const checklistHandlers = {
  listChecklists: (ctx, { project }) => readChecklists(ctx, project),

  getChecklist: (ctx, { project, params }) => readChecklist(ctx, project, params.checklistID),

  async createChecklist(ctx, { project, body: { name, starter, markdown } }) {
    const written = markdown?.trim() ? requireItems('markdown', markdownOutline(markdown)) : []
    const id = await createChecklist(
      ctx,
      project.id,
      name,
      starter ? starterOutline(starter) : written,
    )
    return readChecklist(ctx, project, id)
  },

  importChecklist: {
    async outsideTransaction(ctx, { project, file, body }) {
      const outline = requireItems('file', await uploadedOutline(file.path))
      const id = await ctx.transaction(() => createChecklist(ctx, project.id, body.name, outline))
      return readChecklist(ctx, project, id)
    },
  },

  async renameChecklist(ctx, { project, params, body }) {
    const { id, name } = await lockChecklist(ctx, project.id, params.checklistID)
    await ctx.db.checklist.update({ where: { id }, data: body })
    await emit(
      ctx,
      'checklist.changed',
      { checklistId: id, fields: ['name'] },
      project.id,
      valueChanges('named', { name }, body),
    )
    return readChecklist(ctx, project, id)
  },

  async deleteChecklist(ctx, { project, params }) {
    const { id, name } = await lockChecklist(ctx, project.id, params.checklistID)
    await moveToTrash(ctx, 'checklist', [{ id, name, projectId: project.id }])
    await emit(ctx, 'checklist.deleted', { checklistId: id, name }, project.id)
  },

  async addChecklistItem(ctx, { project, params: { checklistID }, body }) {
    await addItem(
      ctx,
      await lockChecklist(ctx, project.id, checklistID),
      body.title,
      body.parentID ?? null,
    )
    return readChecklist(ctx, project, checklistID)
  },

  async updateChecklistItem(
    ctx,
    { project, params: { checklistID, itemID }, body: { expected, ...body } },
  ) {
    const checklist = await lockChecklist(ctx, project.id, checklistID)
    if (expected) {
      const { items } = await readChecklist(ctx, project, checklistID)
      const item = items.find(({ uuid }) => uuid === itemID)
      if (item) requireExpected(expected, item)
    }
    await updateItem(ctx, checklist, itemID, body)
    if (body.description || body.note) await requireChecklistsFit(ctx, project.id)
    return readChecklist(ctx, project, checklistID)
  },

  async deleteChecklistItem(ctx, { project, params: { checklistID, itemID } }) {
    await deleteItem(ctx, await lockChecklist(ctx, project.id, checklistID), itemID)
    return readChecklist(ctx, project, checklistID)
  },
} satisfies SomeHandlers
