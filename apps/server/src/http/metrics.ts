import { timingSafeEqual } from 'node:crypto'
import type { FastifyInstance } from 'fastify'
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client'
import type { Config } from '../platform/config.ts'
import { notFound, unauthenticated } from '../platform/errors.ts'
import { hashToken } from '../platform/secrets.ts'
import { bearerTokenOf } from './identify.ts'

/** The metrics that are not about requests. */
export type InstanceMetrics = () => Promise<Registry[]>

const PATH = '/metrics'

const isSameToken = (given: string, expected: string) =>
  timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)))

function measureRequests(app: FastifyInstance, registry: Registry) {
  const seconds = new Histogram({
    name: 'drydock_http_request_duration_seconds',
    help: 'Requests that this server has answered',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.1, 0.25, 1, 5, 30],
    registers: [registry],
  })
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    // Label by route pattern. Real URLs can hold tokens, and would make unlimited labels.
    const route = routeOptions.url ?? 'other'
    seconds.observe({ method, route, status: statusCode }, elapsedTime / 1000)
  })
}

/** Not an operation of the API, since it must answer while the database does not. */
export function addMetrics(
  app: FastifyInstance,
  { metricsToken }: Config,
  instanceMetrics: InstanceMetrics,
) {
  const registry = new Registry()
  if (metricsToken) {
    collectDefaultMetrics({ register: registry })
    measureRequests(app, registry)
  }

  app.get(PATH, async (request, reply) => {
    if (!metricsToken) throw notFound('Metrics are off. Set METRICS_TOKEN to turn them on.')
    if (!isSameToken(bearerTokenOf(request) ?? '', metricsToken))
      throw unauthenticated('Send METRICS_TOKEN as a bearer token.')
    const text = await Registry.merge([registry, ...(await instanceMetrics())]).metrics()
    return reply.type(registry.contentType).header('cache-control', 'no-store').send(text)
  })
}
