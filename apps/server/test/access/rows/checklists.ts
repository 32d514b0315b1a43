import { MARKER } from '../world.ts'

/** A checklist whose item has a note and links that assignees must not see. */
async function withChecklistOf(world, project, body) {
  const { owner } = world.callers
  const { id, items } = await owner.ok('createChecklist', {
    params: project.params,
    body: { name: 'List', markdown: '- Item' },
  })
  const params = { checklistID: id, itemID: items[0].uuid }
  const issueIDs = project === world.project ? [world.unassigned.id, world.draft.id] : []
  await owner.ok('updateChecklistItem', {
    params: { ...project.params, ...params },
    body: { note: MARKER, issueIDs },
  })
  return world.inProject({ params, body })
}

const onChecklist = (body) => ({
  input: (world) => withChecklistOf(world, world.project, body),
  wrongParent: async (world) => withChecklistOf(world, await world.otherProject(), body),
})

export const checklistRows = {
  listChecklists: { rule: 'members', input: onChecklist().input },
  createChecklist: {
    rule: 'projectEditors',
    status: 201,
    input: (world) => world.inProject({ body: { name: 'List' } }),
  },
  importChecklist: {
    rule: 'projectEditors',
    status: 201,
    input: (world) => world.inProject({ body: { name: 'List' }, file: { content: '- Item' } }),
  },
  getChecklist: { rule: 'members', ...onChecklist() },
  renameChecklist: { rule: 'projectEditors', ...onChecklist({ name: 'Renamed' }) },
  deleteChecklist: { rule: 'projectEditors', status: 204, ...onChecklist() },
  addChecklistItem: { rule: 'projectEditors', status: 201, ...onChecklist({ title: 'Another' }) },
  updateChecklistItem: { rule: 'projectEditors', ...onChecklist({ state: 'done' }) },
  deleteChecklistItem: { rule: 'projectEditors', ...onChecklist() },
}
