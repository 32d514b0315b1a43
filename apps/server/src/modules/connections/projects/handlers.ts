import { CONNECTION_TYPE } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { emit } from '../../../platform/events.ts'
import { readVersion } from '../../reports/versions/index.ts'
import {
  asDownload,
  disconnect,
  eventDetailsOf,
  newConfig,
  readConfig,
  refuseConfig,
} from '../transport/index.ts'
import { sendVersion } from './actions/report-put.ts'
import { connectProject } from './connect.ts'
import { requireLink } from './link.ts'
import { readDeliveryOf, readStatus } from './read-status.ts'
import { dismissFailed, retryFailed } from './retry.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

export const connectionHandlers = {
  async connectProject(ctx, { project, body, file, reply }) {
    const authorId = ctx.actor.id
    if (body.connection_type === 'existing') {
      const config = await readConfig(ctx, 'project', file)
      const name = body.connection_name ?? config.name
      await connectProject(ctx, project.id, {
        ...config,
        type: CONNECTION_TYPE.testers,
        name,
        authorId,
      })
      return readStatus(ctx, project)
    }

    refuseConfig(file)
    const stored = await ctx.db.project.findUniqueOrThrow({ where: { id: project.id } })
    const config = newConfig(ctx, 'project', body.connection_name ?? stored.name)
    const { id, name, secret } = config
    await connectProject(ctx, project.id, {
      id,
      name,
      secret,
      type: CONNECTION_TYPE.customer,
      authorId,
    })
    return asDownload(reply, config)
  },

  async sendReportVersion(ctx, { project, params }) {
    const version = await readVersion(ctx, project, params.versionID)
    await sendVersion(ctx, await requireLink(ctx, project.id), version)
    return readVersion(ctx, project, version.id)
  },

  async renameConnection(ctx, { project, body }) {
    const { id } = await requireLink(ctx, project.id)
    const saved = await ctx.db.connection.findUniqueOrThrow({ where: { id } })
    const renamed = await ctx.db.connection.update({
      where: { id },
      data: { name: body.connection_name },
    })
    await emit(
      ctx,
      'connection.changed',
      { ...eventDetailsOf(renamed), fields: ['name'] },
      project.id,
      valueChanges('named', saved, renamed),
    )
    return readStatus(ctx, project)
  },

  disconnectProject: {
    outsideTransaction: async (ctx, { project }) =>
      disconnect(ctx, await requireLink(ctx, project.id)),
  },

  getConnectionStatus: (ctx, { project }) => readStatus(ctx, project),

  async retryConnection(ctx, { project }) {
    await retryFailed(ctx, await requireLink(ctx, project.id))
    return readStatus(ctx, project)
  },

  async dismissConnectionFailures(ctx, { project }) {
    await dismissFailed(ctx, await requireLink(ctx, project.id))
  },

  getDelivery: (ctx, { params, query }) => readDeliveryOf(ctx, params.hawserID, query.entity),
} satisfies SomeHandlers
