// Applies the other side's messages, in order and once. A message's effect and its receipt share a commit.
import { LIMITS, peerSideOf, type Phrase } from '@drydock/contracts'
import type { Connection, Receipt } from '../../../generated/client.ts'
import { systemContext, type Context } from '../../../platform/context.ts'
import { insertRows } from '../../../platform/database/bulk.ts'
import { isOutage } from '../../../platform/database/error-codes.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { AppError, forbidden, invalid } from '../../../platform/errors.ts'
import { errorColumns } from '../../../platform/stored-phrases.ts'
import { validate } from '../../../platform/validate.ts'
import { groupByAction, type Action, type Protocol } from './action.ts'
import { countValues } from './count-values.ts'
import { BATCH_MESSAGES, MAX_ERROR_LENGTH, outOfStep, parseJson } from './wire.ts'
import type { Batch, FlowMessage, Report } from './wire.ts'

/** How often a message is tried after an unexpected error, such as a deadlock. */
const ATTEMPTS = 3

type Outcome = { error?: string; errorPhrase?: Phrase; result?: object | void }

/**
 * This takes an advisory lock. Changes lock their issues before the connection's row, so locking
 * that row first could deadlock.
 */
async function lockInbox(ctx: Context, id: string): Promise<Connection> {
  await takeLock(ctx, `convey in ${id}`)
  return ctx.db.connection.findUniqueOrThrow({ where: { id } })
}

/** Runs `work` on those of the messages that are new, and writes their receipts. */
function applyOnce(
  ctx: Context,
  connectionId: string,
  messages: FlowMessage[],
  work: (connection: Connection, fresh: FlowMessage[]) => Promise<Outcome>,
) {
  return ctx.transaction(async () => {
    const connection = await lockInbox(ctx, connectionId)
    const fresh = messages.filter(({ sequence }) => sequence > connection.lastReceived)
    if (fresh.length === 0) return
    const { error = null, errorPhrase = null, result = null } = await work(connection, fresh)
    await ctx.db.connection.update({
      where: { id: connectionId },
      data: { lastReceived: { increment: fresh.length } },
    })
    const receipts = fresh.map(({ id, sequence }) => ({
      connectionId,
      id,
      sequence,
      error,
      errorPhrase,
      result,
    }))
    await insertRows(ctx, 'convey_receipts', receipts)
    await ctx.db.messagePart.deleteMany({ where: { connectionId, outgoing: false } })
  })
}

async function payloadOf({ db }: Context, connectionId: string, message: FlowMessage) {
  if (!message.part) return message.payload
  const parts = await db.messagePart.findMany({
    where: { connectionId, outgoing: false, id: message.id },
    orderBy: { index: 'asc' },
  })
  const json = Buffer.concat(parts.map(({ content }) => content))
  if (countValues(json) > LIMITS.jsonValues)
    throw invalid('The message holds more than {most, number} values.', { most: LIMITS.jsonValues })
  return parseJson(json.toString())
}

async function apply(
  ctx: Context,
  connection: Connection,
  action: Action | undefined,
  messages: FlowMessage[],
): Promise<Outcome> {
  if (!action) throw invalid('This connection does not know the action.')
  if (action.from && action.from !== peerSideOf(connection))
    throw forbidden('The action may not be sent from this side.')
  const payloads = []
  for (const message of messages)
    payloads.push(validate(action.payload, await payloadOf(ctx, connection.id, message)))
  return { result: await action.apply(ctx, connection, payloads) }
}

function reasonOf(ctx: Context, connectionId: string, error: unknown): string | Phrase {
  if (error instanceof AppError)
    return error.message.length > MAX_ERROR_LENGTH
      ? error.message.slice(0, MAX_ERROR_LENGTH)
      : error.phrase
  ctx.log.error({ err: error, connectionId }, 'A message of a connection could not be applied')
  return 'The other side failed to store this. Its log has the cause.'
}

async function applyRun(
  ctx: Context,
  connectionId: string,
  action: Action | undefined,
  messages: FlowMessage[],
  attempt = 1,
): Promise<void> {
  try {
    await applyOnce(ctx, connectionId, messages, (connection, fresh) =>
      apply(ctx, connection, action, fresh),
    )
  } catch (error) {
    // An outage is not the message's fault. The other side will send it again.
    if (isOutage(error)) throw error
    if (messages.length > 1) {
      for (const message of messages) await applyRun(ctx, connectionId, action, [message])
    } else if (!(error instanceof AppError) && attempt < ATTEMPTS) {
      await applyRun(ctx, connectionId, action, messages, attempt + 1)
    } else {
      await applyOnce(ctx, connectionId, messages, async () =>
        errorColumns(reasonOf(ctx, connectionId, error)),
      )
    }
  }
}

/** Checks that the batch continues what came before, and drops the receipts that have arrived. */
function checkOrder(ctx: Context, connectionId: string, { settled, messages }: Batch) {
  return ctx.transaction(async () => {
    const { lastReceived, peerLastSettled } = await lockInbox(ctx, connectionId)
    const first = messages[0]?.sequence ?? 0
    if (settled < peerLastSettled || settled > lastReceived || first > lastReceived + 1)
      throw outOfStep()
    if (messages.some(({ sequence }, index) => sequence !== first + index))
      throw invalid('The messages are not numbered one after another.')
    if (messages.length > 1 && messages.some(({ part }) => part))
      throw invalid('A part of a message travels alone.')

    if (settled > peerLastSettled) {
      await ctx.db.connection.update({
        where: { id: connectionId },
        data: { peerLastSettled: settled },
      })
      await ctx.db.receipt.deleteMany({ where: { connectionId, sequence: { lte: settled } } })
    }
    const receipts = await ctx.db.receipt.findMany({ where: { connectionId } })
    const isAnother = ({ id, sequence }: Receipt) => (messages[sequence - first]?.id ?? id) !== id
    if (receipts.some(isAnother)) throw outOfStep()
    return lastReceived
  })
}

/** Stores a part, and says how many of its message are now here. */
function storePart(ctx: Context, connectionId: string, id: string, index: number, text: string) {
  return ctx.transaction(async () => {
    await lockInbox(ctx, connectionId)
    const incoming = { connectionId, outgoing: false }
    await ctx.db.messagePart.deleteMany({ where: { ...incoming, id: { not: id } } })
    const held = await ctx.db.messagePart.count({ where: incoming })
    if (index !== held) return held
    const content = Buffer.from(text, 'base64')
    await ctx.db.messagePart.createMany({ data: { ...incoming, id, index, content } })
    return held + 1
  })
}

async function unsettledReports({ db }: Context, connectionId: string): Promise<Report[]> {
  const receipts = await db.receipt.findMany({
    where: { connectionId },
    orderBy: { sequence: 'asc' },
    take: BATCH_MESSAGES,
  })
  return receipts.map(({ id, sequence, error, errorPhrase, result }) =>
    error === null
      ? { id, sequence, status: 'confirm', result: result ?? undefined }
      : { id, sequence, status: 'error', error, errorPhrase },
  )
}

/** Applies a batch, and returns the reports that the other side has not yet acknowledged. */
export async function receive(
  caller: Context,
  protocol: Protocol,
  connection: Connection,
  batch: Batch,
): Promise<Report[]> {
  const ctx: Context = { ...systemContext(caller), origin: 'peer' }
  const lastReceived = await checkOrder(ctx, connection.id, batch)
  const fresh = batch.messages.filter(({ sequence }) => sequence > lastReceived)

  const [head] = fresh
  if (head?.part) {
    const { id, sequence, part } = head
    const partsHeld = await storePart(ctx, connection.id, id, part.index, part.content)
    if (partsHeld < part.count) {
      const request: Report = { id, sequence, status: 'request', partsHeld }
      return [...(await unsettledReports(ctx, connection.id)), request]
    }
  }
  for (const { action, messages } of groupByAction(protocol, connection, fresh))
    await applyRun(ctx, connection.id, action, messages)
  return unsettledReports(ctx, connection.id)
}
