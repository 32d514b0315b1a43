import { inEnglish, LIMITS, phrase, type ErrorReply, type Phrase } from '@drydock/contracts'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { isCollision, isOutage } from '../platform/database/error-codes.ts'
import {
  AppError,
  conflict,
  errorCode,
  errorMessage,
  invalid,
  tooLarge,
} from '../platform/errors.ts'

const statusOf = (error: unknown) =>
  error instanceof Error && 'statusCode' in error && typeof error.statusCode === 'number'
    ? error.statusCode
    : 500

/** Puts the refusals of Fastify and its plugins into our own words. */
function refusalOf(error: unknown): AppError | undefined {
  if (error instanceof AppError) return error
  if (isCollision(error))
    return conflict(
      'Someone changed or deleted this at the same moment. Nothing was saved; try again.',
    )
  switch (errorCode(error)) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return tooLarge('The request body is larger than {megabytes} MB.', {
        megabytes: LIMITS.jsonBodyBytes / 2 ** 20,
      })
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return invalid('Send the body as JSON, with Content-Type: application/json.')
    default:
      return statusOf(error) < 500
        ? invalid('The request is malformed: {reason}', { reason: errorMessage(error) })
        : undefined
  }
}

/** The reply for a server fault. Its cause goes only to the log. */
function failureOf(err: unknown, { log }: FastifyRequest): AppError {
  if (isOutage(err)) {
    log.warn({ err }, 'A request did not reach the database')
    return new AppError(503, 'unavailable', 'The database does not answer.', {
      retryAfterSeconds: 5,
    })
  }
  log.error({ err }, 'A request failed')
  return new AppError(
    500,
    'internal',
    'The server failed. Its log has the cause under this request id.',
  )
}

function presentFields(fields: Record<string, string | Phrase>) {
  const problems = Object.entries(fields)
  return {
    fields: Object.fromEntries(problems.map(([field, problem]) => [field, inEnglish(problem)])),
    fieldPhrases: Object.fromEntries(problems.map(([field, problem]) => [field, phrase(problem)])),
  }
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply) {
  const refusal = refusalOf(error) ?? failureOf(error, request)
  const { retryAfterSeconds, fields, ...particulars } = refusal.particulars
  if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds)
  const body: ErrorReply = {
    detail: refusal.message,
    detailPhrase: refusal.phrase,
    code: refusal.code,
    ...(fields && presentFields(fields)),
    ...particulars,
    requestId: request.id,
  }
  reply.status(refusal.status).send(body)
}
