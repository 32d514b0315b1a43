import { CONNECTION_TYPE } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { requireRoom } from '../../../access/license.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { conflict, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { readSystemSettings } from '../../../platform/settings.ts'
import { readProject } from '../../projects/core/index.ts'
import {
  asDownload,
  createConnection,
  disconnect,
  eventDetailsOf,
  newConfig,
  readConfig,
  refuseConfig,
} from '../transport/index.ts'
import { applicationOf, openProject, reopenProject } from './open-project.ts'
import {
  loadApplication,
  loadAsCustomer,
  readApplication,
  readApplications,
  readLinkedProjects,
} from './read.ts'
import { GROUPS, readResource, USERS } from './resources.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

async function requireKnown({ db }: Context, userIds: string[] = [], groupIds: string[] = []) {
  if ((await db.user.count({ where: { id: { in: userIds }, deleted: null } })) < userIds.length)
    throw invalidField('exposedUsers', 'A listed user does not exist.')
  if ((await db.userGroup.count({ where: { id: { in: groupIds } } })) < groupIds.length)
    throw invalidField('exposedGroups', 'A listed group does not exist.')
}

export const appConnectionHandlers = {
  listAppConnections: (ctx) => readApplications(ctx),

  async createAppConnection(ctx, { body: { type, name }, file, reply }) {
    await requireRoom(ctx, 'applications')
    const authorId = ctx.actor.id
    if (type === CONNECTION_TYPE.testers) {
      const config = await readConfig(ctx, 'application', file)
      await createConnection(ctx, { ...config, type, name: name ?? config.name, authorId })
      return readApplication(ctx, config.id)
    }

    refuseConfig(file)
    const { organisationName } = await readSystemSettings(ctx)
    const config = newConfig(
      ctx,
      'application',
      name ?? (organisationName.slice(0, 128).trim() || 'Drydock'),
    )
    const { id, secret } = config
    await createConnection(ctx, { id, secret, type, name: config.name, authorId })
    return asDownload(reply, config)
  },

  async updateAppConnection(ctx, { params, body }) {
    const saved = await loadApplication(ctx, params.applicationConnectID)
    const { id, type } = saved
    const exposedUserIds = body.exposedUsers && distinct(body.exposedUsers)
    const exposedGroupIds = body.exposedGroups && distinct(body.exposedGroups)
    if (type === CONNECTION_TYPE.customer && (exposedUserIds?.length || exposedGroupIds?.length))
      throw conflict("Only the testers' side exposes users and groups.")
    await requireKnown(ctx, exposedUserIds, exposedGroupIds)
    const changed = await ctx.db.connection.update({
      where: { id },
      data: { name: body.name, exposedUserIds, exposedGroupIds },
    })
    const details = { ...eventDetailsOf(changed), fields: Object.keys(body) }
    await emit(
      ctx,
      'connection.changed',
      details,
      null,
      valueChanges('appConnection', saved, changed),
    )
    return readApplication(ctx, id)
  },

  deleteAppConnection: {
    outsideTransaction: async (ctx, { params }) =>
      disconnect(ctx, await loadApplication(ctx, params.applicationConnectID)),
  },

  async listLinkedProjects(ctx, { params }) {
    const { id } = await loadApplication(ctx, params.applicationConnectID)
    return readLinkedProjects(ctx, id)
  },

  async createLinkedProject(ctx, { params, body }) {
    const application = await loadAsCustomer(ctx, params.applicationConnectID)
    return readProject(ctx, await openProject(ctx, application, body))
  },

  async listLinkedLeads(ctx, { project }) {
    const { application } = await applicationOf(ctx, project.id)
    // The group is checked against its list when the project is asked for again.
    await readResource(ctx, application, GROUPS)
    return readResource(ctx, application, USERS)
  },

  async chooseLinkedLead(ctx, { project, body }) {
    await reopenProject(ctx, project.id, body.leadID)
    return readProject(ctx, project.id)
  },

  listRemoteUsers: async (ctx, { params, query }) =>
    readResource(
      ctx,
      await loadAsCustomer(ctx, params.applicationConnectID),
      USERS,
      query.forceUpdate,
    ),

  listRemoteGroups: async (ctx, { params, query }) =>
    readResource(
      ctx,
      await loadAsCustomer(ctx, params.applicationConnectID),
      GROUPS,
      query.forceUpdate,
    ),
} satisfies SomeHandlers
