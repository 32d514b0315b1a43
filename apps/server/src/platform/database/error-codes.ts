import { z } from 'zod'
import { errorCode, errorMessage } from '../errors.ts'

const DriverError = z.object({
  cause: z.object({ kind: z.string().optional(), originalCode: z.string().optional() }),
})
const RawQueryError = z.object({ meta: z.object({ driverAdapterError: DriverError }) })

/** The error's codes from Prisma, its adapter and PostgreSQL. */
function codesOf(error: unknown): string[] {
  const { cause } =
    RawQueryError.safeParse(error).data?.meta.driverAdapterError ??
    DriverError.safeParse(error).data ??
    {}
  return [errorCode(error), cause?.kind, cause?.originalCode].filter((code) => code !== undefined)
}

/** Prisma's codes for a vanished row, a broken reference, a duplicate and a deadlock; then PostgreSQL's. */
const COLLISIONS = new Set(['P2025', 'P2003', 'P2002', 'P2034', '23503', '23505', '40P01', '40001'])

/** True if a statement failed because another request changed or deleted its rows at the same moment. */
export const isCollision = (error: unknown) => codesOf(error).some((code) => COLLISIONS.has(code))

const DEADLOCKS = new Set(['P2034', '40P01', '40001'])

/** True if PostgreSQL gave up on this transaction so that another could go on. */
export const isDeadlock = (error: unknown) => codesOf(error).some((code) => DEADLOCKS.has(code))

/** True if a statement waited for a lock for as long as its transaction allows. */
export const isLockTimeout = (error: unknown) => codesOf(error).includes('55P03')

const OUTAGES = [
  // PostgreSQL: a broken connection; stopping or starting; no room; a standby after a failover.
  /^(080..|57P0[1-3]|53300|25006)$/,
  /^(P1001|P1002|P1008|P1017|DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/,
  // Only the database's sockets fail unwrapped: mail, LDAP and HTTP have errors of their own.
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/,
]

/** The driver gives these no code. */
const LOST_CONNECTION = /^(Connection terminated|Client .* is not queryable|timeout expired)/

/** True if the database could not be reached. The same work may well succeed later. */
export const isOutage = (error: unknown) =>
  codesOf(error).some((code) => OUTAGES.some((pattern) => pattern.test(code))) ||
  LOST_CONNECTION.test(errorMessage(error))
