import type { FastifyRequest } from 'fastify'
import { actorOfBotToken, actorOfSession, SESSION_COOKIE } from '../access/sessions.ts'
import type { Context, Services, UserActor } from '../platform/context.ts'
import { forbidden } from '../platform/errors.ts'

function botTokenOf({ headers }: FastifyRequest): string | undefined {
  const bearer = /^Bearer\s+(.+)$/i.exec(headers.authorization ?? '')?.[1]
  return bearer ?? (typeof headers.authentication === 'string' ? headers.authentication : undefined)
}

/** A browser sends its cookie from any site, and says in `Origin` which one. */
function refuseForeignWrite(request: FastifyRequest, publicUrl: string) {
  const { origin } = request.headers
  if (origin === undefined || request.method === 'GET' || request.method === 'HEAD') return
  if (origin === publicUrl || (URL.canParse(origin) && new URL(origin).host === request.host))
    return
  throw forbidden(
    "The request came from {origin}, which is not this server's address. If it should be, set PUBLIC_URL to it.",
    { origin },
  )
}

async function callerOf(
  services: Services,
  request: FastifyRequest,
): Promise<UserActor | undefined> {
  const botToken = botTokenOf(request)
  if (botToken !== undefined) return actorOfBotToken(services, botToken)
  refuseForeignWrite(request, services.config.publicUrl)
  const sessionToken = request.cookies[SESSION_COOKIE]
  return sessionToken ? actorOfSession(services, sessionToken) : undefined
}

export async function contextOfRequest(
  services: Services,
  request: FastifyRequest,
): Promise<Context> {
  const actor = (await callerOf(services, request)) ?? { kind: 'anonymous' }
  return { ...services, actor, origin: 'user', address: request.ip }
}
