// A caller of the API. It shares the cores with the server, so it uses node:http, which costs less than fetch.
import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'

const agent = new Agent({ keepAlive: true })

export function createClient(url, sessionToken) {
  let cookie = sessionToken ? `drydock_session=${sessionToken}` : ''

  /** Resolves to the reply as a stream, and fails on any status but a success. */
  async function send(method, route, body, type = 'application/json', accept = '*/*') {
    const headers = { cookie, accept, ...(body && { 'content-type': type }) }
    const reply = await new Promise((resolve, reject) => {
      request(`${url}/api${route}`, { method, headers, agent }, resolve)
        .on('error', reject)
        .end(Buffer.isBuffer(body) ? body : JSON.stringify(body))
    })
    if (reply.statusCode >= 300)
      throw new Error(
        `${method} ${route}: ${reply.statusCode} ${JSON.stringify(await json(reply))}`,
      )
    cookie = reply.headers['set-cookie']?.[0].split(';')[0] ?? cookie
    return reply
  }

  const call = async (...args) => json(await send(...args))
  return {
    send,
    get: (route) => call('GET', route),
    post: (route, body = {}) => call('POST', route, body),
    patch: (route, body) => call('PATCH', route, body),
    follow: () => send('GET', '/events/', undefined, undefined, 'text/event-stream'),
    upload: (route, { body, type }) => call('POST', route, body, type),
  }
}

/** A file as `upload` takes it, encoded before any clock starts. */
export async function formWith(content, name, fields = {}, fileField = 'file') {
  const form = new FormData()
  for (const [field, value] of Object.entries(fields)) form.set(field, value)
  form.set(fileField, new Blob([content]), name)
  const encoded = new Response(form)
  return {
    type: encoded.headers.get('content-type'),
    body: Buffer.from(await encoded.arrayBuffer()),
  }
}

export async function createProject(client, name, localUsers = []) {
  const projectData = { name, startDate: '2026-01-01', completionDate: '2026-12-31' }
  return (await client.post('/projects/', { projectData, localUsers })).id
}
