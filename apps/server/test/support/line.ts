import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

/**
 * The network between two instances: a proxy to `targetUrl()` that keeps what passed, and can fail.
 * `line.fault(request)` may return 'cut', so that the request is lost, or 'drop', so that its reply is.
 */
export async function openLine(targetUrl) {
  const line = { url: '', passed: [], fault: async () => undefined }

  async function relay(request, response) {
    const entry = { path: request.url, request: String(await buffer(request)) }
    const fault = await line.fault(entry)
    if (fault === 'cut') throw new Error('The line is cut')
    const reply = await fetch(targetUrl() + request.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: entry.request,
    })
    entry.reply = await reply.text()
    line.passed.push(entry)
    if (fault === 'drop') throw new Error('The reply is dropped')
    response.writeHead(reply.status).end(fault?.rewrite?.(entry.reply) ?? entry.reply)
  }

  const server = createServer(
    (request, response) => void relay(request, response).catch(() => response.destroy()),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  line.url = `http://127.0.0.1:${server.address().port}`
  line.close = () => server.close().closeAllConnections()
  return line
}
