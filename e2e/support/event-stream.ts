import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { onTestFinished } from 'vitest'

/** Follows a server's live updates until the test ends. */
export async function follow(url, headers, tls) {
  const request = (tls ? https : http).get(`${url}/api/events/`, {
    headers: { ...headers, accept: 'text/event-stream' },
    ...tls,
  })
  const [response] = await once(request, 'response')
  if (response.statusCode !== 200) throw new Error(`The stream got ${response.statusCode}`)
  const stream = { text: '', isOpen: true }
  response.on('data', (chunk) => (stream.text += chunk))
  response.on('close', () => (stream.isOpen = false))
  for (const end of [request, response]) end.on('error', () => {})
  onTestFinished(() => void request.destroy())
  return stream
}
