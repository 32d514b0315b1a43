import { Agent, request as httpRequest } from 'node:http'
import { text } from 'node:stream/consumers'
import { toJson, toPairs } from './spoil.ts'

const HUNG_AFTER_MS = 60_000

const agent = new Agent({ keepAlive: true })

function formOf({ field }, { body, file }) {
  const opening = (name) => `--b\r\nContent-Disposition: form-data; name="${name}"`
  const fields = toPairs(body).map(([name, value]) => `${opening(name)}\r\n\r\n${value}\r\n`)
  const fileParts = file && [
    `${opening(field)}; filename="${file.name ?? 'upload'}"\r\n\r\n`,
    file.content ?? Buffer.alloc(file.size),
    '\r\n',
  ]
  return {
    type: 'multipart/form-data; boundary=b',
    parts: [...fields, ...(fileParts ?? []), '--b--\r\n'],
  }
}

function payloadOf({ upload }, request) {
  if (request.raw) return { ...request.raw, parts: [request.raw.content] }
  if (upload) return formOf(upload, request)
  return { type: 'application/json', parts: [toJson(request.body) ?? ''] }
}

/** Sends what no ordinary client would agree to. A request with no reply gets the status 0. */
export function send(url, caller, operation, request) {
  const path = operation.path.replace(/:(\w+)/g, (_, key) => request.params[key])
  const { type, parts, length } = payloadOf(operation, request)
  const size = parts.reduce((sum, part) => sum + Buffer.byteLength(part), 0)
  const options = {
    agent,
    method: operation.method,
    path: `/api${path}?${new URLSearchParams(toPairs(request.query)).toString()}`,
    headers: { ...caller.headers, 'content-type': type, 'content-length': length ?? size },
    signal: AbortSignal.timeout(HUNG_AFTER_MS),
  }
  return new Promise((resolve) => {
    const fail = (error) => resolve({ status: 0, text: String(error) })
    const sent = httpRequest(url, options, (reply) => {
      text(reply).then((body) => {
        resolve({ status: reply.statusCode, text: body })
        // The server has not read these to their end, so their connections cannot carry another.
        if ([413, 431].includes(reply.statusCode) || !sent.writableFinished) agent.destroy()
      }, fail)
    })
    sent.on('error', fail)
    for (const part of parts) sent.write(part)
    sent.end()
  })
}
