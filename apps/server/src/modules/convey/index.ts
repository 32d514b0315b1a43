export type { Action, Actions, Protocol } from './action.ts'
export { conveyHandlers } from './answer.ts'
export { asDownload, newConfig, readConfig, refuseConfig } from './config-file.ts'
export {
  createConnection,
  discardConnectionSecrets,
  namedInEvent,
  secretOf,
  type NewConnection,
} from './connection.ts'
export { dialDue, dialler } from './dial.ts'
export {
  dialSoon,
  enqueue,
  giveUpFailed,
  takeFailed,
  unshareMessages,
  type Outgoing,
} from './enqueue.ts'
export { LineAction, lineAction } from './flow-action.ts'
export { hangUp } from './hang-up.ts'
export { presentHealth, readDelivery } from './present.ts'
export {
  issueSharing,
  loadMessageStatuses,
  loadProjectConnections,
  maySet,
  readSharing,
  receivedFields,
  SYNCING_OF,
} from './sharing.ts'
export { BATCH_MESSAGES } from './wire.ts'
