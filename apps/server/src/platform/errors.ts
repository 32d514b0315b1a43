import {
  phrase,
  PhrasedError,
  type ErrorReply,
  type Phrase,
  type PhraseValues,
} from '@drydock/contracts'

interface Particulars extends Pick<ErrorReply, 'feature' | 'countable'> {
  fields?: Record<string, string | Phrase>
  retryAfterSeconds?: number
}

/** A refusal that the caller can act on. Anything else that is thrown becomes a 500. */
export class AppError extends PhrasedError {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string | Phrase,
    readonly particulars: Particulars = {},
  ) {
    super(detail)
  }
}

// Messages take their variable parts as values, so that each has one translatable text.
const refusal =
  (status: number, code: string) => (message: string | Phrase, values?: PhraseValues) =>
    new AppError(status, code, phrase(message, values))

export const invalid = refusal(400, 'invalid')
export const unauthenticated = refusal(401, 'unauthenticated')
export const forbidden = refusal(403, 'forbidden')
export const notFound = refusal(404, 'not_found')
export const conflict = refusal(409, 'conflict')
export const tooLarge = refusal(413, 'too_large')
export const unavailable = refusal(503, 'unavailable')

export function invalidField(
  field: string,
  message: string | Phrase,
  values?: PhraseValues,
): AppError {
  const detail = phrase(message, values)
  return new AppError(400, 'invalid', detail, { fields: { [field]: detail } })
}

/** Stops a command with one line for the operator, and no stack trace. */
export class CommandError extends Error {}

export const errorCode = (error: unknown) =>
  error instanceof Error && 'code' in error && typeof error.code === 'string'
    ? error.code
    : undefined

export const errorMessage = (error: unknown) =>
  error instanceof Error ? error.message || (errorCode(error) ?? error.name) : String(error)
