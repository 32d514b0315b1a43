import { z } from 'zod'
import { errorCode } from '../errors.ts'

/** Prisma's codes for a vanished row, a broken reference, a duplicate and a deadlock; then PostgreSQL's. */
const COLLISIONS = new Set(['P2025', 'P2003', 'P2002', 'P2034', '23503', '23505', '40P01', '40001'])

const DriverError = z.object({ cause: z.object({ originalCode: z.string() }) })
const RawQueryError = z.object({ meta: z.object({ driverAdapterError: DriverError }) })

/** True if a statement failed because another request changed or deleted its rows at the same moment. */
export function isCollision(error: unknown): boolean {
  const driverError =
    RawQueryError.safeParse(error).data?.meta.driverAdapterError ??
    DriverError.safeParse(error).data
  return (
    COLLISIONS.has(driverError?.cause.originalCode ?? '') || COLLISIONS.has(errorCode(error) ?? '')
  )
}
