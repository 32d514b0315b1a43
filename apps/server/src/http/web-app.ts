import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { API_BASE } from '@drydock/contracts'
import staticFiles from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import { notFound } from '../platform/errors.ts'
import { paths } from '../platform/paths.ts'

const NOT_PAGES = [`${API_BASE}/`, '/assets/', '/ext/']

/** Serves the built web app: its files by name, and its one page for every other address. */
export async function addWebApp(app: FastifyInstance) {
  const page = join(paths.webApp, 'index.html')
  await app.register(staticFiles, {
    root: join(paths.webApp, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    // A file's name holds a hash of its content.
    immutable: true,
    maxAge: '1y',
  })

  app.setNotFoundHandler(async (request, reply) => {
    const [path = ''] = request.url.split('?')
    const isPage =
      ['GET', 'HEAD'].includes(request.method) &&
      !NOT_PAGES.some((prefix) => `${path}/`.startsWith(prefix))
    if (!isPage) throw notFound('There is no {method} {path}.', { method: request.method, path })
    if (!existsSync(page)) throw notFound('The web app is not built. Run `npm run build`.')
    const html = (await readFile(page, 'utf8')).replace('{{styleNonce}}', reply.cspNonce.style)
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(html)
  })
}
