import { PROJECT_DATA } from '../../support/projects.ts'

export const projectRows = {
  listProjects: { rule: 'signedIn' },
  createProject: [
    { rule: 'globalEditors', status: 201, input: () => ({ body: { projectData: PROJECT_DATA } }) },
    {
      rule: 'admins',
      status: 201,
      input: async ({ drydock }) => ({
        body: {
          projectData: PROJECT_DATA,
          localUsers: [{ userID: (await drydock.user()).id, level: 'OWNER' }],
        },
      }),
    },
  ],
  getProject: { rule: 'members', input: (world) => world.inProject() },
  updateProject: {
    rule: 'projectOwner',
    input: (world) => world.inProject({ body: { name: 'Renamed' } }),
  },
  listProjectStatuses: { rule: 'members', input: (world) => world.inProject() },
}
