import { API_BASE, operations, type JiraServer, type JiraServerDetails } from '@drydock/contracts'
import type { SomeHandlers } from '../../../../access/handlers.ts'
import type { JiraServer as ServerRow } from '../../../../generated/client.ts'
import type { Context } from '../../../../platform/context.ts'
import { takeLock } from '../../../../platform/database/sql.ts'
import { invalidField, notFound } from '../../../../platform/errors.ts'
import { emit } from '../../../../platform/events.ts'
import { requireExpected } from '../../../../platform/expected.ts'
import { checkOutboundUrl } from '../../../../platform/outbound/index.ts'
import { hashToken, randomToken } from '../../../../platform/secrets.ts'
import { clearInTrash } from '../../../../platform/trash/index.ts'
import { detectServer } from '../../client/index.ts'
import { NO_CREDENTIALS } from './credentials.ts'
import { valueChanges } from '../../../../platform/audit/index.ts'

const include = { _count: { select: { integrations: true } } }
type CountedServer = ServerRow & { _count: { integrations: number } }

/** Held while a server changes, and while credentials are stored for one. */
export const lockServers = (ctx: Context) => takeLock(ctx, 'jira servers')

export const baseAddress = ({ config }: Context, text: string, field = 'hostname') =>
  checkOutboundUrl(config, text, { field }).href.replace(/\/+$/, '')

const apiAddress = (ctx: Context, text: string | undefined) =>
  text ? baseAddress(ctx, text, 'apiUrl') : null

const detailsOf = (server: Pick<ServerRow, 'isCloud' | 'version'>): JiraServerDetails => ({
  deploymentType: server.isCloud ? 'CLOUD' : 'DATA_CENTER',
  version: server.version,
})

const present = ({ _count: count, ...server }: CountedServer): JiraServer => ({
  ...server,
  apiUrl: server.apiUrl ?? '',
  details: detailsOf(server),
  integrationCount: count.integrations,
  lastWebhook: server.lastWebhook?.toISOString() ?? null,
})

function presentWithToken({ config }: Context, server: CountedServer, token: string) {
  const path = operations.receiveJiraWebhook.path.replace(':token', token)
  return { ...present(server), token, webhookUrl: config.publicUrl + API_BASE + path }
}

const forAudit = ({ name, hostname }: ServerRow) => ({ name, hostname })

async function loadServer({ db }: Context, id: string) {
  const server = await db.jiraServer.findUnique({ where: { id }, include })
  if (!server) throw notFound('This Jira server does not exist.')
  return server
}

async function requireUnused({ db }: Context, hostname: string, ownId?: string) {
  const other = await db.jiraServer.findUnique({ where: { hostname } })
  if (other && other.id !== ownId)
    throw invalidField('hostname', '{name} already has this address.', { name: other.name })
}

/** A saved secret is never sent to a new address. */
async function moveServer(ctx: Context, serverId: string, hostname: string) {
  await requireUnused(ctx, hostname, serverId)
  await ctx.db.jiraIntegration.updateMany({ where: { serverId }, data: NO_CREDENTIALS })
  await clearInTrash(ctx, 'jira_integrations', NO_CREDENTIALS, { serverId })
  await ctx.db.jiraExportRecord.updateMany({
    where: { integration: { serverId } },
    data: { hostname },
  })
}

export const serverHandlers = {
  getJiraInfo: {
    async outsideTransaction(ctx, { body }) {
      const hostname = baseAddress(ctx, body.hostname)
      return { hostname, ...detailsOf(await detectServer(ctx, hostname)) }
    },
  },

  listJiraServers: async ({ db }) =>
    (await db.jiraServer.findMany({ include, orderBy: { id: 'asc' } })).map(present),

  getJiraServer: async (ctx, { params }) => present(await loadServer(ctx, params.serverID)),

  createJiraServer: {
    async outsideTransaction(ctx, { body }) {
      const hostname = baseAddress(ctx, body.hostname)
      const apiUrl = apiAddress(ctx, body.apiUrl)
      const detected = await detectServer(ctx, hostname, apiUrl)
      const token = randomToken()
      return ctx.transaction(async () => {
        await lockServers(ctx)
        await requireUnused(ctx, hostname)
        const own = { name: body.name, tokenHash: hashToken(token), created: ctx.clock.now() }
        const data = { ...own, ...detected, hostname, apiUrl }
        const server = await ctx.db.jiraServer.create({ data, include })
        await emit(ctx, 'jira.server_added', forAudit(server))
        return presentWithToken(ctx, server, token)
      })
    },
  },

  updateJiraServer: {
    async outsideTransaction(ctx, { params: { serverID: id }, body }) {
      const known = await loadServer(ctx, id)
      const hostname = body.hostname ? baseAddress(ctx, body.hostname) : known.hostname
      const apiUrl = body.apiUrl === undefined ? known.apiUrl : apiAddress(ctx, body.apiUrl)
      const move =
        hostname === known.hostname && apiUrl === known.apiUrl
          ? undefined
          : { hostname, apiUrl, ...(await detectServer(ctx, hostname, apiUrl)) }
      return ctx.transaction(async () => {
        await lockServers(ctx)
        requireExpected(body.expected, present(await loadServer(ctx, id)))
        if (move) await moveServer(ctx, id, hostname)
        const data = { name: body.name, ...move }
        const server = await ctx.db.jiraServer.update({ where: { id }, data, include })
        const fields = (['name', 'hostname', 'apiUrl'] as const).filter(
          (key) => known[key] !== server[key],
        )
        await emit(
          ctx,
          'jira.server_changed',
          { ...forAudit(server), fields },
          null,
          valueChanges('jiraServer', known, server),
        )
        return present(server)
      })
    },
  },

  async deleteJiraServer(ctx, { params: { serverID: id } }) {
    await lockServers(ctx)
    const server = await loadServer(ctx, id)
    await ctx.db.jiraServer.delete({ where: { id } })
    await emit(ctx, 'jira.server_deleted', forAudit(server))
  },

  async regenerateJiraServerToken(ctx, { params: { serverID: id } }) {
    await lockServers(ctx)
    await loadServer(ctx, id)
    const token = randomToken()
    const data = { tokenHash: hashToken(token), lastWebhook: null }
    const server = await ctx.db.jiraServer.update({ where: { id }, data, include })
    await emit(ctx, 'jira.webhook_token_replaced', forAudit(server))
    return presentWithToken(ctx, server, token)
  },
} satisfies SomeHandlers
