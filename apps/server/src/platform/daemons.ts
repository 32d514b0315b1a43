import type { Context } from './context.ts'

/** A background loop, for work too frequent for a schedule. It runs on each server until `stopping`. */
export type Daemon = (ctx: Context, stopping: AbortSignal) => Promise<void>
