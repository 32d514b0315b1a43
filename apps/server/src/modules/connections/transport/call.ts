// One signed request from the testers to the customer.
import { API_BASE, CONVEY_VERSION, ErrorReply, SignedContent } from '@drydock/contracts'
import { z } from 'zod'
import type { Connection } from '../../../generated/client.ts'
import { MINUTE } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import { unavailable } from '../../../platform/errors.ts'
import { jsonOf, outboundFetch, type OutboundReply } from '../../../platform/outbound/index.ts'
import { storable } from '../../../platform/storable.ts'
import { phraseBeside } from '../../../platform/stored-phrases.ts'
import { secretOf } from './connection.ts'
import { MAX_ERROR_LENGTH, readSigned, sign, type Purpose } from './wire.ts'

const TIMEOUT_MS = 2 * MINUTE

const Refusal = ErrorReply.omit({ fieldPhrases: true }).extend({
  detailPhrase: z.unknown().optional(),
})

/** The counter is never below the current time, so it still grows after a backup is restored. */
export async function nextCounter(ctx: Context, id: string): Promise<Connection> {
  const now = ctx.clock.now()
  const [connection] = await ctx.sql.query<Connection[]>`
    UPDATE connections
    SET counter = greatest(counter + 1, ${now.getTime()}::bigint), "lastOutgoingPing" = ${now}
    WHERE id = ${id}::uuid RETURNING *`
  if (!connection) throw unavailable('The connection has been deleted.')
  return connection
}

function signedContentOf(reply: OutboundReply, host: string): SignedContent {
  const json = jsonOf(reply)
  const signed = SignedContent.safeParse(json).data
  if (reply.status === 200 && signed) return signed
  const { detail, detailPhrase } = Refusal.safeParse(json).data ?? {}
  if (!detail) {
    throw unavailable('{host} answered with status {status}, and not as Drydock does.', {
      host,
      status: String(reply.status),
    })
  }
  throw unavailable('{host} answered: {detail}', {
    host,
    detail: phraseBeside(storable(detail.slice(0, MAX_ERROR_LENGTH)), detailPhrase),
  })
}

/** Pass the `connection` that `nextCounter` returned. It holds this request's counter. */
export async function call<Reply>(
  ctx: Context,
  connection: Connection,
  purpose: Purpose,
  request: object,
  { reply, signal }: { reply: z.ZodType<Reply>; signal: AbortSignal | undefined },
): Promise<Reply> {
  const secret = secretOf(ctx, connection)
  const scope = { connectionID: connection.id, counter: Number(connection.counter) }
  const signed = sign(secret, { ...scope, purpose }, { ...request, senderID: connection.senderId })
  const url = new URL(`${connection.url}${API_BASE}/convey/${purpose}/`)
  const answer = await outboundFetch(ctx, url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ version: CONVEY_VERSION, ...scope, ...signed }),
    timeoutMs: TIMEOUT_MS,
    signal,
  })
  const content = signedContentOf(answer, url.host)
  return readSigned(secret, { ...scope, purpose: `${purpose}-reply` }, content, reply)
}
