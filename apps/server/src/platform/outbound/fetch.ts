import { phrase } from '@drydock/contracts'
import { Agent, request, type Dispatcher, type FormData } from 'undici'
import type { Services } from '../context.ts'
import { errorMessage } from '../errors.ts'
import type { OutboundRules } from './check-url.ts'
import { hostOf, isLocalHost } from './classify.ts'
import { OutboundError, refusedHost } from './failure.ts'
import { requireOutbound } from './hold.ts'
import { checkedLookup } from './lookup.ts'

export interface OutboundRequest {
  method?: Dispatcher.HttpMethod
  headers?: Record<string, string>
  body?: string | Buffer | FormData
  /** For the whole exchange, reply included. */
  timeoutMs?: number
  maxBytes?: number
  /** Gives up early, as when the server stops. */
  signal?: AbortSignal
}

export interface OutboundReply {
  status: number
  headers: Headers
  body: Buffer
}

/** Undefined for a reply that is not JSON. */
export function jsonOf({ body }: OutboundReply): unknown {
  try {
    return JSON.parse(body.toString())
  } catch {
    return undefined
  }
}

const DEFAULT_TIMEOUT_MS = 30_000
const DEFAULT_MAX_BYTES = 20 * 1024 * 1024
const MAX_REDIRECTS = 3
const REDIRECTS = new Set([301, 302, 303, 307, 308])

const agents = new WeakMap<OutboundRules, Agent>()

function agentFor(rules: OutboundRules): Agent {
  const agent = agents.get(rules) ?? new Agent({ connect: { lookup: checkedLookup(rules) } })
  agents.set(rules, agent)
  return agent
}

async function readReply(reply: Dispatcher.ResponseData, url: URL, maxBytes: number) {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of reply.body as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > maxBytes)
      throw new OutboundError(
        'too_large',
        phrase('{host} sent too large a reply', { host: url.host }),
      )
    chunks.push(chunk)
  }
  const headers = new Headers()
  for (const [name, values] of Object.entries(reply.headers)) {
    for (const value of [values ?? []].flat()) headers.append(name, value)
  }
  return { status: reply.statusCode, headers, body: Buffer.concat(chunks) }
}

async function exchange(rules: OutboundRules, first: URL, options: OutboundRequest) {
  const { method = 'GET', headers, body, signal, maxBytes = DEFAULT_MAX_BYTES } = options
  let url = first
  for (let redirects = 0; ; redirects++) {
    const sent = await request(url, { method, headers, body, signal, dispatcher: agentFor(rules) })
    const reply = await readReply(sent, url, maxBytes)
    const location = reply.headers.get('location')
    if (!REDIRECTS.has(reply.status) || location === null) return reply

    const next = new URL(location, url)
    // The other redirects would turn a write into a read, and report it as done.
    const keepsMethod = method === 'GET' || reply.status >= 307
    if (next.origin !== first.origin || !keepsMethod || redirects === MAX_REDIRECTS) {
      throw new OutboundError(
        'redirected',
        phrase('{host} redirects to {origin}', { host: first.host, origin: next.origin }),
      )
    }
    url = next
  }
}

/** Resolves for any HTTP status. Every other failure throws an `OutboundError`. */
export async function fetchByRules(
  rules: OutboundRules,
  address: URL | string,
  options: OutboundRequest = {},
): Promise<OutboundReply> {
  const url = new URL(address)
  const host = hostOf(url)
  // A literal address is never looked up, and the list may have changed since it was saved.
  if (isLocalHost(host) && !rules.outboundAllowHosts.includes(host)) throw refusedHost(host)

  const timeout = AbortSignal.timeout(options.timeoutMs ?? DEFAULT_TIMEOUT_MS)
  const signal = options.signal ? AbortSignal.any([timeout, options.signal]) : timeout
  try {
    return await exchange(rules, url, { ...options, signal })
  } catch (error) {
    if (error instanceof OutboundError) throw error
    if (timeout.aborted)
      throw new OutboundError(
        'timeout',
        phrase('{host} did not answer in time', { host: url.host }),
      )
    throw new OutboundError(
      'unreachable',
      phrase('{host} could not be reached: {value}', {
        host: url.host,
        value: errorMessage(error),
      }),
    )
  }
}

/** The only way to another web server, and closed while outbound traffic is held. */
export async function outboundFetch(services: Services, address: URL, options: OutboundRequest) {
  await requireOutbound(services)
  return fetchByRules(services.config, address, options)
}
