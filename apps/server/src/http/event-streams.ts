import { PassThrough } from 'node:stream'
import type { FastifyInstance, FastifyReply } from 'fastify'

export type SendEventStream = (reply: FastifyReply, stream: unknown) => FastifyReply

/** Streams never finish by themselves, so they are ended when the server stops. */
export function eventStreamSender(app: FastifyInstance): SendEventStream {
  const open = new Set<PassThrough>()
  let isStopping = false

  app.addHook('preClose', async () => {
    isStopping = true
    for (const stream of open) stream.end()
  })

  return (reply, stream) => {
    if (!(stream instanceof PassThrough)) throw new Error('An event stream must be a PassThrough')
    open.add(stream)
    stream.once('close', () => open.delete(stream))
    reply.raw.once('close', () => stream.destroy())
    if (reply.raw.destroyed) stream.destroy()
    else if (isStopping) stream.end()
    // nginx would otherwise hold events back to fill its buffer.
    const headers = { connection: 'close', 'x-accel-buffering': 'no' }
    return reply.type('text/event-stream').headers(headers).send(stream)
  }
}
