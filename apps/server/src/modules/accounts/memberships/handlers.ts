import type { SomeHandlers } from '../../../access/handlers.ts'
import { joinProjects, leaveProjects, readUserProjects } from './memberships.ts'

export const userProjectHandlers = {
  listUserProjects: (ctx, { params }) => readUserProjects(ctx, params.userID),

  async setUserProjects(ctx, { params, body }) {
    await joinProjects(ctx, params.userID, body.projects)
    return readUserProjects(ctx, params.userID)
  },

  async removeUserProjects(ctx, { params, body }) {
    await leaveProjects(ctx, params.userID, body.projects)
    return readUserProjects(ctx, params.userID)
  },
} satisfies SomeHandlers
