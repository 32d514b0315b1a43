import { CHANNEL_EVENTS, LIMITS } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { Channel, ChannelDelivery } from '../../../generated/client.ts'
import { fromNow } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { conflict, notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { newId } from '../../../platform/ids.ts'
import { requireOutbound } from '../../../platform/outbound/index.ts'
import { checkFilter } from '../../issues/stored-filters/index.ts'
import { attemptDelivery } from './attempt.ts'
import { newSigningSecret, sealAddress } from './credentials.ts'
import { knownEvents, presentChannel, readDeliveries } from './present.ts'
import { CLAIM } from './sender.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

interface ChannelIds {
  projectID: string
  channelID: string
}

const forAudit = ({ name, host }: Channel) => ({ name, host })

const deliveryNotFound = () => notFound('This channel has no such delivery.')

const lockChannels = (ctx: Context, projectId: string) => takeLock(ctx, `channels ${projectId}`)

async function loadChannel({ db }: Context, { projectID, channelID }: ChannelIds) {
  const channel = await db.channel.findFirst({ where: { id: channelID, projectId: projectID } })
  if (!channel) throw notFound('This project has no such channel.')
  return channel
}

async function lockChannel(ctx: Context, ids: ChannelIds) {
  await lockChannels(ctx, ids.projectID)
  return loadChannel(ctx, ids)
}

/** Makes one attempt while the caller waits. `claim` gives its delivery, with that attempt counted. */
async function sendNow(
  ctx: Context,
  ids: ChannelIds,
  type: 'channel.tested' | 'channel.resent',
  claim: () => Promise<ChannelDelivery>,
) {
  const { channel, delivery } = await ctx.transaction(async () => {
    const locked = await lockChannel(ctx, ids)
    await requireOutbound(ctx)
    const claimed = await claim()
    await emit(ctx, type, forAudit(locked), locked.projectId)
    return { channel: locked, delivery: claimed }
  })
  await attemptDelivery(ctx, channel, delivery)
  const [result] = await readDeliveries(ctx, { id: delivery.id })
  if (!result) throw deliveryNotFound()
  return result
}

export const channelHandlers = {
  async listChannels(ctx, { project }) {
    const channels = await ctx.db.channel.findMany({
      where: { projectId: project.id },
      orderBy: { id: 'asc' },
    })
    return Promise.all(channels.map((channel) => presentChannel(ctx, channel)))
  },

  async createChannel(ctx, { project: { id: projectId }, body }) {
    const { name, type, url, events = CHANNEL_EVENTS, filter = '', enabled = true } = body
    await lockChannels(ctx, projectId)
    if ((await ctx.db.channel.count({ where: { projectId } })) >= LIMITS.channels)
      throw conflict('A project has at most {max} channels.', { max: LIMITS.channels })
    await checkFilter(ctx, { projectId, filter })
    const secret = type === 'webhook' ? newSigningSecret() : undefined
    const channel = await ctx.db.channel.create({
      data: {
        ...sealAddress(ctx, url),
        projectId,
        name,
        type,
        filter,
        enabled,
        events: knownEvents(events),
        sealedSecret: secret && ctx.secrets.seal(secret),
        created: ctx.clock.now(),
      },
    })
    await emit(ctx, 'channel.created', forAudit(channel), projectId)
    return { ...(await presentChannel(ctx, channel)), secret }
  },

  async updateChannel(ctx, { params, body: { expected, url, newSecret, ...patch } }) {
    const saved = await lockChannel(ctx, params)
    requireExpected(expected, saved)
    if (patch.filter) await checkFilter(ctx, { ...saved, filter: patch.filter })
    const needsSecret = saved.type === 'webhook' && (newSecret || !saved.sealedSecret)
    const secret = needsSecret ? newSigningSecret() : undefined
    const channel = await ctx.db.channel.update({
      where: { id: saved.id },
      data: {
        ...patch,
        ...(url ? sealAddress(ctx, url) : {}),
        events: knownEvents(patch.events ?? saved.events),
        sealedSecret: secret && ctx.secrets.seal(secret),
      },
    })
    const fields = [...Object.keys(patch), ...(url ? ['url'] : []), ...(secret ? ['secret'] : [])]
    const changes = valueChanges('channel', saved, channel)
    await emit(ctx, 'channel.changed', { ...forAudit(channel), fields }, channel.projectId, changes)
    return { ...(await presentChannel(ctx, channel)), secret }
  },

  async deleteChannel(ctx, { params }) {
    const channel = await lockChannel(ctx, params)
    await ctx.db.channel.delete({ where: { id: channel.id } })
    await emit(ctx, 'channel.deleted', forAudit(channel), channel.projectId)
  },

  testChannel: {
    outsideTransaction: (ctx, { params }) =>
      sendNow(ctx, params, 'channel.tested', () => {
        const created = ctx.clock.now()
        return ctx.db.channelDelivery.create({
          data: {
            channelId: params.channelID,
            cause: newId(created),
            event: 'channel.tested',
            subjects: {},
            issueCount: 0,
            attempts: 1,
            created,
          },
        })
      }),
  },

  async listChannelDeliveries(ctx, { params, query }) {
    const where = { channelId: (await loadChannel(ctx, params)).id }
    const items = await readDeliveries(ctx, where, query)
    const total = await ctx.db.channelDelivery.count({ where })
    return { items, total, hasNext: query.offset + items.length < total }
  },

  resendChannelDelivery: {
    outsideTransaction: (ctx, { params }) =>
      sendNow(ctx, params, 'channel.resent', async () => {
        const [delivery] = await ctx.db.channelDelivery.updateManyAndReturn({
          where: { id: params.deliveryID, channelId: params.channelID },
          data: { attempts: { increment: 1 }, nextAttempt: fromNow(ctx.clock, CLAIM) },
        })
        if (!delivery) throw deliveryNotFound()
        return delivery
      }),
  },
} satisfies SomeHandlers
