import { createHash } from 'node:crypto'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { FastifyInstance } from 'fastify'
import { notFound } from '../platform/errors.ts'

/** Gives the content of an `/ext/` file by its name, or undefined. */
export type ExtFiles = (name: string) => Promise<unknown>

export function addExtFiles(app: FastifyInstance, extFiles: ExtFiles) {
  app.get<{ Params: { '*': string } }>('/ext/*', async ({ params, headers }, reply) => {
    const content = await extFiles(params['*'])
    if (content === undefined) throw notFound('There is no such file.')

    // A language is large, and is asked for before each page is drawn.
    const json = JSON.stringify(content)
    const etag = `W/"${createHash('sha256').update(json).digest('base64url')}"`
    reply.headers({ etag, 'cache-control': 'no-cache', vary: 'accept-encoding' })
    if (headers['if-none-match'] === etag) return reply.status(304).send()
    reply.type('application/json')
    if (!headers['accept-encoding']?.includes('gzip')) return reply.send(json)
    return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(json))
  })
}
