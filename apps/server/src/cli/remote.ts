// The command line as a client of a running server.
import { setTimeout as sleep } from 'node:timers/promises'
import { ApiError, createClient, Id, listRoutes, type Client } from '@drydock/contracts'
import type { Dispatcher } from 'undici'
import { readConfig } from '../platform/config.ts'
import { CommandError, errorMessage } from '../platform/errors.ts'
import { hostOf } from '../platform/outbound/classify.ts'
import { OutboundError } from '../platform/outbound/failure.ts'
import { send, type NetworkRules } from '../platform/outbound/send.ts'

/** These statuses mean that the server did nothing, so the request is safe to repeat. */
const RETRY_STATUSES = [425, 429]
const MAX_RETRIES = 10
const LONGEST_WAIT_SECONDS = 60

/** A pipeline may use the server's other names, such as `PORT`, for something else. */
const NETWORK_SETTING = /^(https?_proxy|no_proxy|OUTBOUND_CA_FILE)$/i

function networkRulesFor(address: URL): NetworkRules {
  const settings = Object.entries(process.env).filter(([name]) => NETWORK_SETTING.test(name))
  // Whoever runs the command chose the address, so it may be a local one.
  return { ...readConfig(Object.fromEntries(settings)), outboundAllowHosts: [hostOf(address)] }
}

/** It follows no redirect, which could take the report to another host. */
async function fetchOnce(rules: NetworkRules, request: Request): Promise<Response> {
  const reply = await send(rules, new URL(request.url), {
    method: request.method as Dispatcher.HttpMethod,
    headers: Object.fromEntries(request.headers),
    body: request.body && Buffer.from(await request.arrayBuffer()),
  })
  return new Response((await reply.body.text()) || null, {
    status: reply.statusCode,
    headers: { 'retry-after': String(reply.headers['retry-after'] ?? '') },
  })
}

export function connectTo(url: string, token: string | undefined): Client {
  const address = URL.canParse(url) ? new URL(url) : undefined
  if (!address || !/^https?:$/.test(address.protocol) || address.username)
    throw new CommandError('--url takes an address such as https://drydock.example.com.')
  // Checked here, since the error about a malformed header would print it.
  if (!token || !/^[!-~]+$/.test(token.trim()))
    throw new CommandError("Set DRYDOCK_TOKEN to a project's or a bot's token.")
  const base = address.origin + address.pathname.replace(/(\/api)?\/*$/, '')
  const rules = networkRulesFor(address)

  return createClient(listRoutes(), async (path, request) => {
    const headers = new Headers(request.headers)
    headers.set('authorization', `Bearer ${token.trim()}`)
    for (let retry = 0; ; retry++) {
      const response = await fetchOnce(rules, new Request(base + path, { ...request, headers }))
      if (!RETRY_STATUSES.includes(response.status) || retry === MAX_RETRIES) return response
      const seconds = Number(response.headers.get('retry-after')) || 1
      await sleep(Math.min(seconds + retry, LONGEST_WAIT_SECONDS) * 1000)
    }
  })
}

/** `project` is an id, or a name in any letter case. */
export async function findProjectId(api: Client, project: string): Promise<string> {
  if (Id.safeParse(project).success) return project
  const projects = await api.listImportProjects()
  const keyOf = (name: string) => name.normalize().trim().toLowerCase()
  const [found, ...others] = projects.filter(({ name }) => keyOf(name) === keyOf(project))
  if (!found) throw new CommandError(`This token can import into no project named "${project}".`)
  if (others.length === 0) return found.id
  const ids = [found, ...others].map(({ id }) => id).join(', ')
  throw new CommandError(`Several projects are named "${project}". Give the id of one: ${ids}.`)
}

export function explainFailure(error: unknown, url: string): string {
  if (error instanceof CommandError) return error.message
  if (error instanceof OutboundError) return `${error.message}.`
  if (error instanceof ApiError)
    return (
      error.reply?.detail ?? `${url} answered with status ${error.status}, and not as Drydock does.`
    )
  if (error instanceof SyntaxError) return `${url} answered, but not as Drydock does.`
  return `${url} did not answer: ${errorMessage(error)}.`
}
