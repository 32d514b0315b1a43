// The customer's side, which answers the testers' requests.
import { CONNECTION_TYPE, type Envelope, type SignedContent } from '@drydock/contracts'
import type { z } from 'zod'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { Connection } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { conflict, notFound } from '../../../platform/errors.ts'
import { requireOutbound } from '../../../platform/outbound/index.ts'
import type { Protocol } from './action.ts'
import { emitEstablished, secretOf } from './connection.ts'
import { receive } from './inbox.ts'
import { readBatch } from './outbox.ts'
import { settle } from './settle.ts'
import { isOutOfStep, MessageRequest, readSigned, ReportRequest, sign } from './wire.ts'
import type { Purpose } from './wire.ts'

const PEER_HAS_LEFT = 'The other side has disconnected.'

const unknownConnection = () =>
  notFound('The other side does not have this connection. It may have been deleted there.')

/** Refuses a repeated request, and any sender but the first that used the config file. */
function acceptRequest(ctx: Context, id: string, counter: number, senderId: string) {
  return ctx.transaction(async () => {
    const [known] = await ctx.sql.query<Pick<Connection, 'senderId' | 'counter'>[]>`
      SELECT "senderId", counter FROM connections WHERE id = ${id}::uuid FOR NO KEY UPDATE`
    if (!known) throw unknownConnection()
    if (known.senderId && known.senderId !== senderId)
      throw conflict('This config file has been used already. Ask the other side for a new one.')
    if (counter <= known.counter) throw conflict('This request repeats an earlier one.')

    const now = ctx.clock.now()
    const connection = await ctx.db.connection.update({
      where: { id },
      data: { senderId, counter, lastIncomingPong: now, lastOutgoingPing: now, error: null },
    })
    if (!known.senderId) await emitEstablished(ctx, connection)
    return connection
  })
}

const setError = ({ db }: Context, id: string, error: string) =>
  db.connection.updateMany({ where: { id }, data: { error } })

async function answer<Request extends { senderID: string }>(
  ctx: Context,
  envelope: Envelope,
  purpose: Purpose,
  schema: z.ZodType<Request>,
  work: (connection: Connection, request: Request) => Promise<object>,
): Promise<SignedContent> {
  const { connectionID, counter } = envelope
  const stored = await ctx.db.connection.findUnique({
    where: { id: connectionID, type: CONNECTION_TYPE.customer, secret: { not: null } },
  })
  if (!stored) throw unknownConnection()
  const secret = secretOf(ctx, stored)
  const request = readSigned(secret, { connectionID, counter, purpose }, envelope, schema)
  // The reply would carry our messages out, and confirm theirs as delivered.
  await requireOutbound(ctx)
  const connection = await acceptRequest(ctx, connectionID, counter, request.senderID)
  try {
    const reply = await work(connection, request)
    return sign(secret, { connectionID, counter, purpose: `${purpose}-reply` }, reply)
  } catch (error) {
    if (isOutOfStep(error)) await setError(ctx, connectionID, error.message)
    throw error
  }
}

/** These run outside a transaction, because each message gets its own. */
export const transportHandlers = (protocol: Protocol) =>
  ({
    conveyMessages: {
      outsideTransaction: (ctx, { body }) =>
        answer(ctx, body, 'message', MessageRequest, async (connection, request) => {
          if (request.closing) {
            await setError(ctx, connection.id, PEER_HAS_LEFT)
            return { reports: [], settled: connection.lastSettled, messages: [] }
          }
          const reports = await receive(ctx, protocol, connection, request)
          return { reports, ...(await readBatch(ctx, protocol, connection)) }
        }),
    },

    conveyReports: {
      outsideTransaction: (ctx, { body }) =>
        answer(ctx, body, 'report', ReportRequest, async (connection, { reports }) => {
          await settle(ctx, protocol, connection, reports)
          return {}
        }),
    },
  }) satisfies SomeHandlers
