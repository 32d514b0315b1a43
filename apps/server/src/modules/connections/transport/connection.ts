import { randomUUID } from 'node:crypto'
import { sideOf } from '@drydock/contracts'
import type { Connection, Prisma } from '../../../generated/client.ts'
import type { Context, Services } from '../../../platform/context.ts'
import { conflict } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import type { DiscardCredentials } from '../../../platform/secret-key-check.ts'
import { readSystemSettings } from '../../../platform/settings.ts'
import { enqueue } from './enqueue.ts'

const SECRET_LOST =
  "The connection's key was lost with the secret key. Disconnect, and connect again."

export function secretOf({ secrets }: Services, { secret }: Connection): string {
  if (secret === null) throw conflict(SECRET_LOST)
  return secrets.open(secret)
}

export const eventDetailsOf = ({ id, name }: Connection) => ({ connectionId: id, name })

export const emitEstablished = (ctx: Context, connection: Connection) =>
  emit(ctx, 'connection.established', eventDetailsOf(connection), connection.projectId)

export type NewConnection = Pick<
  Prisma.ConnectionUncheckedCreateInput,
  | 'id'
  | 'type'
  | 'name'
  | 'projectId'
  | 'applicationId'
  | 'authorId'
  | 'url'
  | 'senderId'
  | 'peerName'
  | 'lastIncomingPong'
  | 'lastOutgoingPing'
> & { secret: string }

export async function createConnection(ctx: Context, fields: NewConnection): Promise<Connection> {
  if (await ctx.db.connection.findUnique({ where: { id: fields.id } })) {
    throw conflict(
      'This config file is in use on this instance, or was made here. It is for the other side, and works once.',
    )
  }
  const connection = await ctx.db.connection.create({
    data: {
      ...fields,
      secret: ctx.secrets.seal(fields.secret),
      senderId: fields.senderId ?? (sideOf(fields) === 'testers' ? randomUUID() : null),
      created: ctx.clock.now(),
    },
  })
  const { type, url, projectId } = connection
  await emit(ctx, 'connection.created', { ...eventDetailsOf(connection), type, url }, projectId)
  const { organisationName: organisation } = await readSystemSettings(ctx)
  await enqueue(ctx, connection, [
    { action: 'flow_action', payload: { kind: 'introduce', organisation } },
  ])
  return connection
}

export const discardConnectionSecrets: DiscardCredentials = async ({ db }) => {
  const { count } = await db.connection.updateMany({
    where: { secret: { not: null } },
    data: { secret: null, error: SECRET_LOST },
  })
  return count > 0 ? 'the connections to other instances, each with a new config file' : undefined
}
