import { randomUUID } from 'node:crypto'
import { LIMITS } from '@drydock/contracts'
import cookie from '@fastify/cookie'
import multipart from '@fastify/multipart'
import { fastify, LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify'
import type { Handlers } from '../access/handlers.ts'
import type { Config } from '../platform/config.ts'
import { invalid } from '../platform/errors.ts'
import { addApiDocs } from './api-docs.ts'
import { addDraining } from './drain.ts'
import { sendError } from './errors.ts'
import { addExtFiles, type ExtFiles } from './ext-files.ts'
import { addMetrics, type InstanceMetrics } from './metrics.ts'
import { mountOperations, type ReadyServices } from './mount.ts'
import { addRateLimit, addSecurityHeaders } from './protection.ts'
import { addWebApp } from './web-app.ts'

export interface ServerParts {
  config: Config
  log: FastifyBaseLogger
  handlers: Handlers
  readyServices: ReadyServices
  extFiles: ExtFiles
  instanceMetrics: InstanceMetrics
}

function acceptJson(app: FastifyInstance) {
  app.removeAllContentTypeParsers()
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    async (_: unknown, body: string) => {
      try {
        // Many clients name a content type on calls that have no body.
        return body.trim() === '' ? undefined : (JSON.parse(body.replace(/^\ufeff/, '')) as unknown)
      } catch {
        throw invalid('The request body is not valid JSON.')
      }
    },
  )
}

/** Logs the route's pattern, not its address: addresses hold search text and tokens. */
function logRequests(app: FastifyInstance) {
  app.addHook('onRequest', async ({ id }, reply) => void reply.header('x-request-id', id))
  app.addHook('onResponse', async ({ ctx, log, method, routeOptions, ip }, reply) => {
    const entry = {
      method,
      route: routeOptions.url,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
      userId: ctx?.actor.kind === 'user' ? ctx.actor.id : undefined,
      address: ip,
    }
    log[ctx || reply.statusCode >= 500 ? 'info' : 'debug'](entry, 'request')
  })
}

export async function buildServer({
  config,
  log,
  handlers,
  readyServices,
  extFiles,
  instanceMetrics,
}: ServerParts): Promise<FastifyInstance> {
  const app = fastify({
    loggerInstance: log,
    logController: new LogController({
      disableRequestLogging: true,
      requestIdLogLabel: 'requestId',
    }),
    genReqId: () => randomUUID(),
    bodyLimit: LIMITS.jsonBodyBytes,
    // Trust only the nearest proxy, since a client can forge the earlier hops.
    trustProxy: config.trustProxy === true ? (_, hop) => hop === 0 : config.trustProxy,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 1024 },
    // The database stays open until the last request is answered.
    return503OnClosing: false,
    frameworkErrors: sendError,
  })
  app.setErrorHandler(sendError)
  logRequests(app)
  addDraining(app)
  acceptJson(app)
  await app.register(cookie)
  await app.register(multipart)
  await addSecurityHeaders(app, config)
  addMetrics(app, config, instanceMetrics)
  await addApiDocs(app)
  await addWebApp(app)
  addExtFiles(app, extFiles)
  // Added after the static files, so that they do not count towards the rate limit.
  await addRateLimit(app, config)
  mountOperations(app, handlers, readyServices)
  return app
}
