// The code calls the two sides of a connection testers and customer. The API and the database have
// other words for them, and this is the only place that converts between the two.
import type { Message } from '../issues/schemas/chat.ts'
import type { ConnectionType } from './schemas/connections.ts'

export type Side = 'testers' | 'customer'

/** The `type` of a connection, on each side of it. */
export const CONNECTION_TYPE = {
  testers: 'SECONDARY',
  customer: 'PRIMARY',
} as const satisfies Record<Side, ConnectionType>

/** The `sourceType` of a chat message, by the side that wrote it. */
export const SOURCE_TYPE = {
  testers: 'brig',
  customer: 'frigate',
} as const satisfies Record<Side, Message['sourceType']>

/** The side that this instance is on. */
export const sideOf = ({ type }: { type: ConnectionType }): Side =>
  type === CONNECTION_TYPE.customer ? 'customer' : 'testers'

export const peerSideOf = (connection: { type: ConnectionType }): Side =>
  sideOf(connection) === 'customer' ? 'testers' : 'customer'
