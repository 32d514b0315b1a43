import type { ImportResult } from '@drydock/contracts'

const POLL_MS = 2_000

/** A `refetchInterval` that follows queued imports until they end. */
export const whileQueued = (records: (ImportResult | undefined)[]) =>
  records.some((record) => record?.state === 'queued') && POLL_MS
