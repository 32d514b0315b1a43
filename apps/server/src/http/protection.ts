import helmet from '@fastify/helmet'
import rateLimit from '@fastify/rate-limit'
import type { FastifyInstance } from 'fastify'
import { MINUTE } from '../platform/clock.ts'
import type { Config } from '../platform/config.ts'
import { AppError } from '../platform/errors.ts'

const SELF = ["'self'"]
const NOTHING = ["'none'"]

export async function addSecurityHeaders(app: FastifyInstance, config: Config) {
  await app.register(helmet, {
    // The component library writes its theme into <style> elements, which carry this nonce.
    enableCSPNonces: true,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': NOTHING,
        'script-src': SELF,
        'style-src': SELF,
        'img-src': [...SELF, 'data:', 'blob:'],
        'font-src': SELF,
        'connect-src': SELF,
        'form-action': SELF,
        'base-uri': NOTHING,
        'frame-ancestors': NOTHING,
      },
    },
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
  })
}

export async function addRateLimit(app: FastifyInstance, config: Config) {
  if (config.rateLimit === 0) return
  await app.register(rateLimit, {
    max: config.rateLimit,
    timeWindow: MINUTE,
    keyGenerator: ({ ctx, ip }) => (ctx?.actor.kind === 'user' ? ctx.actor.id : ip),
    errorResponseBuilder: (_, { ttl }) =>
      new AppError(429, 'rate_limited', 'Too many requests. Wait a moment, and try again.', {
        retryAfterSeconds: Math.ceil(ttl / 1000),
      }),
  })
}
