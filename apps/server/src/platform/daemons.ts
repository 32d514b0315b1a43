import type { Context } from './context.ts'

/** Work that is due more often than a schedule can say. It runs on each server until `stopping`. */
export type Daemon = (ctx: Context, stopping: AbortSignal) => Promise<void>
