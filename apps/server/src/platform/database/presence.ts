// Every connection of a process shares one advisory lock. PostgreSQL frees it when the last of them
// closes, so other servers can tell at once, and without a heartbeat, that the process is gone.
import { randomInt } from 'node:crypto'

const LOCK_CLASS = 1_685_223_780

export const THIS_PROCESS = randomInt(2 ** 31 - 1)

/** Without these probes, PostgreSQL would take two hours to miss a machine that has vanished. */
const SET_KEEPALIVES = `
  set_config('tcp_keepalives_idle', '60', false),
  set_config('tcp_keepalives_interval', '10', false),
  set_config('tcp_keepalives_count', '12', false)`

export const TAKE_PRESENCE_LOCK = `SELECT pg_advisory_lock_shared(${LOCK_CLASS}, ${THIS_PROCESS}), ${SET_KEEPALIVES}`

/** SQL that is true if the process has ended. `process` is trusted SQL that gives its number. */
export const isProcessGone = (process: string) =>
  `${process} <> ${THIS_PROCESS} AND pg_try_advisory_xact_lock(${LOCK_CLASS}, ${process})`
