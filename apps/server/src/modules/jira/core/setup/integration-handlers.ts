import {
  DEFAULT_JIRA_SETTINGS,
  type JiraIntegration,
  type JiraIntegrationCreate,
  type JiraIntegrationPatch,
} from '@drydock/contracts'
import type { SomeHandlers } from '../../../../access/handlers.ts'
import { isUnrestricted } from '../../../../access/policy.ts'
import { loadProjectScope } from '../../../../access/scopes.ts'
import type { JiraServer } from '../../../../generated/client.ts'
import type { Context } from '../../../../platform/context.ts'
import { conflict, invalidField } from '../../../../platform/errors.ts'
import { emit } from '../../../../platform/events.ts'
import { requireExpected } from '../../../../platform/expected.ts'
import { phraseBeside } from '../../../../platform/stored-phrases.ts'
import { blameField, listProjects } from '../../client/index.ts'
import { startFollowingAll } from '../follow/followed.ts'
import { findIntegrations, loadIntegration, withJira, type Integration } from '../integration.ts'
import { followsIssues } from '../stored-settings.ts'
import { tryCredentials } from './credentials.ts'
import { baseAddress, lockServers } from './server-handlers.ts'
import { adoptRecords, checkSettings, readProjectMeta } from './settings.ts'
import { valueChanges } from '../../../../platform/audit/index.ts'

const summarise = ({ id, name, account, settings }: Integration) =>
  ({
    id,
    name,
    integrationType: 'JIRA',
    state: account ? 'AUTHENTICATED' : 'CREATED',
    ready: Boolean(account && settings.projectKey && settings.issueTypeID),
  }) as const

const present = (integration: Integration): JiraIntegration => ({
  ...integration,
  ...summarise(integration),
  serverID: integration.serverId,
  hostname: integration.server.hostname,
  lastErrorPhrase: phraseBeside(integration.lastError, integration.lastErrorPhrase),
  hasToken: integration.sealedToken !== null,
  lastSuccess: integration.lastSuccess?.toISOString() ?? null,
})

const forAudit = ({ name }: { name: string }) => ({ name })

async function chosenServer(ctx: Context, { serverID, hostname }: JiraIntegrationCreate['data']) {
  const where = { id: serverID, hostname: hostname && baseAddress(ctx, hostname) }
  const server = (serverID || hostname) && (await ctx.db.jiraServer.findFirst({ where }))
  if (!server) throw invalidField('serverID', 'Choose one of the Jira servers, or add it first.')
  return server
}

/** Credentials are stored only for the address that they were entered for. */
async function lockUnchangedServer(ctx: Context, { id, hostname, apiUrl }: JiraServer) {
  await lockServers(ctx)
  if ((await ctx.db.jiraServer.count({ where: { id, hostname, apiUrl } })) === 0)
    throw conflict('The Jira server has just been changed. Try again.')
}

/**
 * Returns undefined if the credentials are unchanged. Working credentials are never replaced by
 * failing ones.
 */
async function changedCredentials(ctx: Context, saved: Integration, patch: JiraIntegrationPatch) {
  const fitsServer = saved.server.isCloud === (saved.authType === 'CLOUD')
  const { authType = fitsServer ? saved.authType : undefined, username = saved.username } = patch
  const isUnchanged = !patch.token && authType === saved.authType && username === saved.username
  if (isUnchanged && saved.account) return undefined

  const token = patch.token || (saved.sealedToken ? ctx.secrets.open(saved.sealedToken) : undefined)
  const tried = await tryCredentials(ctx, saved.server, { authType, username, token })
  if ('lastErrorPhrase' in tried && saved.account) throw blameField('token', tried.lastErrorPhrase)
  return tried
}

export const integrationHandlers = {
  listIntegrations: async (ctx, { project }) =>
    (await findIntegrations(ctx, { projectId: project.id })).map((integration) =>
      isUnrestricted(ctx.actor) ? present(integration) : summarise(integration),
    ),

  createIntegration: {
    async outsideTransaction(ctx, { params, body: { integrationType, data } }) {
      const { id: projectId } = await loadProjectScope(ctx, params.projectID)
      if (integrationType !== 'JIRA')
        throw invalidField('integrationType', 'Slack is not available.')
      const server = await chosenServer(ctx, data)
      const credentials = await tryCredentials(ctx, server, data)
      return ctx.transaction(async () => {
        await lockUnchangedServer(ctx, server)
        const { id } = await ctx.db.jiraIntegration.create({
          data: {
            ...credentials,
            projectId,
            serverId: server.id,
            name: data.name,
            settings: DEFAULT_JIRA_SETTINGS,
            created: ctx.clock.now(),
          },
        })
        await emit(ctx, 'jira.integration_added', forAudit(data), projectId)
        return present(await loadIntegration(ctx, id))
      })
    },
  },

  updateJiraIntegration: {
    async outsideTransaction(ctx, { params: { integrationID: id }, body }) {
      const saved = await loadIntegration(ctx, id)
      const credentials = await changedCredentials(ctx, saved, body)
      if (body.settings)
        await checkSettings(
          ctx,
          { ...saved, ...credentials },
          { ...saved.settings, ...body.settings },
        )
      return ctx.transaction(async () => {
        await lockUnchangedServer(ctx, saved.server)
        const current = await loadIntegration(ctx, id)
        requireExpected(body.expected, current)
        const settings = { ...current.settings, ...body.settings }
        await ctx.db.jiraIntegration.update({
          where: { id },
          data: { ...credentials, name: body.name, settings },
        })
        const changed = await loadIntegration(ctx, id)
        await adoptRecords(ctx, changed)
        if (followsIssues(settings) && !followsIssues(current.settings))
          await startFollowingAll(ctx, id)
        const fields = [
          ...(changed.name === saved.name ? [] : ['name']),
          ...(credentials ? ['credentials'] : []),
          ...Object.keys(body.settings ?? {}),
        ]
        await emit(
          ctx,
          'jira.integration_changed',
          { ...forAudit(changed), fields },
          saved.projectId,
          valueChanges(
            'jiraIntegration',
            { ...current.settings, name: current.name },
            { ...settings, name: changed.name },
          ),
        )
        return present(changed)
      })
    },
  },

  async deleteJiraIntegration(ctx, { params: { integrationID: id } }) {
    await lockServers(ctx)
    const integration = await loadIntegration(ctx, id)
    await ctx.db.jiraIntegration.delete({ where: { id } })
    await emit(ctx, 'jira.integration_deleted', forAudit(integration), integration.projectId)
  },

  async getJiraMeta(ctx, { params, query }) {
    const integration = await loadIntegration(ctx, params.integrationID)
    const issueTypeId = query.issueTypeID ?? integration.settings.issueTypeID ?? undefined
    return withJira(ctx, integration, async (jira) => ({
      projects: query.initialQuery ? await listProjects(jira) : [],
      ...(await readProjectMeta(jira, query.projectKey, issueTypeId)),
    }))
  },
} satisfies SomeHandlers
