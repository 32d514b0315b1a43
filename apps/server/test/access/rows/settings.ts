// Statuses, SLA days and the finding library.
let made = 0
const statusBody = () => ({ body: { displayName: `Status ${++made}` } })

async function withStatusOf(world, { params }, body) {
  const { name } = await world.callers.owner.ok('createStatus', { params, ...statusBody() })
  return world.inProject({ params: { statusName: name }, body })
}

const onStatus = (body) => ({
  input: (world) => withStatusOf(world, world.project, body),
  wrongParent: async (world) => withStatusOf(world, await world.otherProject(), body),
})

const onTemplate =
  (author, create, input, body) =>
  async ({ callers }) => ({
    params: { templateID: (await callers[author].ok(create, input())).id },
    body,
  })
const findingBody = () => ({ body: { name: 'A finding' } })
const days = { body: { SLADaysLow: 100 } }

export const settingRows = {
  listProjectStatuses: { rule: 'members', input: (world) => world.inProject() },
  createStatus: {
    rule: 'projectOwner',
    status: 201,
    input: (world) => world.inProject(statusBody()),
  },
  updateStatus: { rule: 'projectOwner', ...onStatus({ icon: 'flag' }) },
  deleteStatus: { rule: 'projectOwner', status: 204, ...onStatus() },

  listStatusTemplates: { rule: 'admins' },
  createStatusTemplate: { rule: 'admins', status: 201, input: statusBody },
  updateStatusTemplate: {
    rule: 'admins',
    input: onTemplate('admin', 'createStatusTemplate', statusBody, { icon: 'flag' }),
  },
  deleteStatusTemplate: {
    rule: 'admins',
    status: 204,
    input: onTemplate('admin', 'createStatusTemplate', statusBody),
  },

  getGlobalSla: { rule: 'admins' },
  setGlobalSla: { rule: 'admins', input: () => days },
  previewGlobalSla: { rule: 'admins', reads: true, input: () => days },
  resetGlobalSla: { rule: 'admins' },
  getProjectSla: { rule: 'members', input: (world) => world.inProject() },
  setProjectSla: { rule: 'projectOwner', input: (world) => world.inProject(days) },
  previewProjectSla: { rule: 'projectOwner', reads: true, input: (world) => world.inProject(days) },
  resetProjectSla: { rule: 'projectOwner', input: (world) => world.inProject() },

  listFindingTemplates: { rule: 'globalEditors' },
  createFindingTemplate: { rule: 'globalEditors', status: 201, input: findingBody },
  replaceFindingTemplate: {
    rule: 'editorOrAdmin',
    input: onTemplate('editor', 'createFindingTemplate', findingBody, { name: 'Rewritten' }),
  },
  deleteFindingTemplate: {
    rule: 'editorOrAdmin',
    status: 204,
    input: onTemplate('editor', 'createFindingTemplate', findingBody),
  },
}
