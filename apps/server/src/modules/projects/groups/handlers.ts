import { requireCaller } from '../../../access/authorize.ts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { actorOf } from '../../../access/sessions.ts'
import type { Context } from '../../../platform/context.ts'
import { loadUser } from '../../accounts/users/index.ts'
import { deleteGroup, saveGroup } from './change-groups.ts'
import { findGroup, readGroups } from './read-groups.ts'

const readGroup = async (ctx: Context, id: string) => findGroup(await readGroups(ctx), id)

export const projectGroupHandlers = {
  listProjectGroups: (ctx) => readGroups(ctx),

  async listProjectGroupsOfUser(ctx, { params }) {
    requireCaller(ctx.actor, 'signedIn')
    const user = await loadUser(ctx, params.userID)
    return readGroups({ ...ctx, actor: actorOf(user) })
  },

  createProjectGroup: async (ctx, { body }) =>
    readGroup(ctx, await saveGroup(ctx, undefined, body)),

  getProjectGroup: (ctx, { params }) => readGroup(ctx, params.projectGroupID),

  async updateProjectGroup(ctx, { params: { projectGroupID: id }, body }) {
    await saveGroup(ctx, id, body)
    const group = (await readGroups(ctx)).find((candidate) => candidate.id === id)
    if (group) return group
    // The caller took their last project out, and with it their sight of what else is in there.
    const { created, updated, parentId, ...rest } = await ctx.db.projectGroup.findUniqueOrThrow({
      where: { id },
    })
    return {
      ...rest,
      parentID: parentId,
      created: created.toISOString(),
      updated: updated.toISOString(),
      projects: [],
      children: [],
    }
  },

  deleteProjectGroup: (ctx, { params }) => deleteGroup(ctx, params.projectGroupID),
} satisfies SomeHandlers
