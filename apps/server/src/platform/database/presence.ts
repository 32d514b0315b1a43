// Every connection of a process shares one advisory lock. PostgreSQL frees it when the last of them
// closes, so other servers can tell at once, and without a heartbeat, that the process is gone.
import { randomInt } from 'node:crypto'

const LOCK_CLASS = 1_685_223_780

export const THIS_PROCESS = randomInt(2 ** 31 - 1)

/** Without these probes, PostgreSQL would take two hours to miss a machine that has vanished. */
const PROBE_CONNECTION = `
  set_config('tcp_keepalives_idle', '60', false),
  set_config('tcp_keepalives_interval', '10', false),
  set_config('tcp_keepalives_count', '12', false)`

export const SHOW_PRESENCE = `SELECT pg_advisory_lock_shared(${LOCK_CLASS}, ${THIS_PROCESS}), ${PROBE_CONNECTION}`

/** A condition on `process`, which is SQL of our own that gives another process's number. */
export const isGone = (process: string) =>
  `${process} <> ${THIS_PROCESS} AND pg_try_advisory_xact_lock(${LOCK_CLASS}, ${process})`
