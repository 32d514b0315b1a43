// What the two sides send each other, whatever it is about. docs/in-and-out/connection-protocol.md describes it.
import { createHmac, timingSafeEqual } from 'node:crypto'
import { CONVEY_VERSION, Id, type SignedContent } from '@drydock/contracts'
import { z } from 'zod'
import { AppError, conflict, invalid, unauthenticated } from '../../../platform/errors.ts'

export const BATCH_MESSAGES = 200
/** Escaping can double this, and a request still stays below the limit of a JSON body. */
export const BATCH_BYTES = 900_000
export const PART_BYTES = 600_000
export const MAX_PARTS = 110
export const MAX_ERROR_LENGTH = 500

const Sequence = z.int32().positive()

const Part = z.object({
  index: z.int().min(0),
  count: z.int().min(1).max(MAX_PARTS),
  content: z.base64().max((PART_BYTES / 3) * 4),
})

export const FlowMessage = z.object({
  id: Id,
  sequence: Sequence,
  action: z.string().max(64),
  status: z.literal('request'),
  payload: z.unknown().optional(),
  part: Part.optional(),
})
export type FlowMessage = z.output<typeof FlowMessage>

export const Report = z.object({
  id: Id,
  sequence: Sequence,
  /** `request` asks for the next part. */
  status: z.enum(['request', 'confirm', 'error']),
  partsHeld: z.int().min(0).max(MAX_PARTS).optional(),
  error: z.string().max(MAX_ERROR_LENGTH).optional(),
  /** Read by `phraseBeside`, so that a faulty one does not stop the line. */
  errorPhrase: z.unknown().optional(),
  result: z.unknown().optional(),
})
export type Report = z.output<typeof Report>

export const Batch = z.object({
  /** The sender has the answers to its messages up to this one. */
  settled: z.int32().min(0),
  messages: z.array(FlowMessage).max(BATCH_MESSAGES),
})
export type Batch = z.output<typeof Batch>

const Reports = z.array(Report).max(BATCH_MESSAGES + 1)

export const MessageRequest = Batch.extend({ senderID: Id, closing: z.boolean().optional() })
export const MessageReply = Batch.extend({ reports: Reports })
export const ReportRequest = z.object({ senderID: Id, reports: Reports })

export type Purpose = 'message' | 'report'

/** Signed along with the content, so that a signature cannot be reused for another request or reply. */
export interface SignatureScope {
  connectionID: string
  counter: number
  purpose: Purpose | `${Purpose}-reply`
}

function signatureOf(secret: string, scope: SignatureScope, content: string) {
  const { purpose, connectionID, counter } = scope
  return createHmac('sha256', secret)
    .update([CONVEY_VERSION, purpose, connectionID, counter, content].join('\n'))
    .digest('hex')
}

export function sign(secret: string, scope: SignatureScope, value: object): SignedContent {
  const content = JSON.stringify(value)
  return { content, signature: signatureOf(secret, scope, content) }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw invalid('The content is not valid JSON.')
  }
}

export function readSigned<Content>(
  secret: string,
  scope: SignatureScope,
  { content, signature }: SignedContent,
  schema: z.ZodType<Content>,
): Content {
  const expected = Buffer.from(signatureOf(secret, scope, content))
  const given = Buffer.from(signature)
  if (given.length !== expected.length || !timingSafeEqual(given, expected))
    throw unauthenticated('The signature is wrong.')
  // Payloads are checked one by one later, so that a bad one does not stop the others.
  const { data, error } = schema.safeParse(parseJson(content))
  if (!error) return data
  throw invalid('The content is malformed at "{path}".', {
    path: error.issues[0]?.path.join('.') ?? '',
  })
}

export function outOfStep(): AppError {
  const { message } = conflict(
    'The two sides disagree on what has been delivered, as after restoring a backup. Disconnect both, and connect them again.',
  )
  return new AppError(409, 'out_of_step', message)
}

export const isOutOfStep = (error: unknown): error is AppError =>
  error instanceof AppError && error.code === 'out_of_step'
