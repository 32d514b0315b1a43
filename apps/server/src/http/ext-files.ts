import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { FastifyInstance } from 'fastify'
import { notFound } from '../platform/errors.ts'

const EXT_FILE = /^(languages\/)?[\w-]{1,64}\.json$/

/** The content of an `/ext/` file, by its name, for when the operator has put none in DATA_DIR. */
export type ExtDefaults = Map<string, unknown>

export function addExtFiles(app: FastifyInstance, dataDir: string, defaults: ExtDefaults) {
  app.get<{ Params: { '*': string } }>('/ext/*', async (request, reply) => {
    const name = request.params['*']
    const override = EXT_FILE.test(name)
      ? await readFile(join(dataDir, 'ext', name)).catch(() => undefined)
      : undefined
    if (!override && !defaults.has(name)) throw notFound('There is no such file.')
    return reply
      .type('application/json')
      .header('cache-control', 'no-cache')
      .send(override ?? defaults.get(name))
  })
}
