import { Readable } from 'node:stream'
import type { FileReply } from '@drydock/contracts'
import type { FastifyReply } from 'fastify'

/** A plain name for old clients, and the real one percent-encoded. Neither can break out of the header. */
function dispositionOf({ name, inline }: FileReply): string {
  const plain = name.replace(/[^\w. -]/g, '_')
  const encoded = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  )
  return `${inline ? 'inline' : 'attachment'}; filename="${plain}"; filename*=UTF-8''${encoded}`
}

function payloadOf({ content }: FileReply) {
  if (content instanceof Uint8Array)
    return Buffer.from(content.buffer, content.byteOffset, content.byteLength)
  // Pass a stream on unwrapped, so that its file is closed even if the client leaves early.
  return content instanceof Readable ? content : Readable.from(content, { objectMode: false })
}

export function sendFile(reply: FastifyReply, file: FileReply) {
  if (file.size !== undefined) reply.header('content-length', file.size)
  return reply
    .type(file.type)
    .header('content-disposition', dispositionOf(file))
    .header('content-security-policy', "default-src 'none'; sandbox")
    .send(payloadOf(file))
}
