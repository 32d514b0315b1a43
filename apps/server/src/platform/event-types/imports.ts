import { event, staff } from './declare.ts'

export const importEvents = {
  'import.queued': event<{
    importId: string
    /** Of all the project's waiting files. Not in the events that 0.1.0 queued. */
    queuedBytes?: number
  }>(staff),
  'import.failed': event<{ importId: string }>(staff),
  'discard.forgotten': event<{ number: number }>(staff),
  'source.updated': event<{ source: string; fields: string[] }>(staff),
  'source.late': event<{ source: string; days: number }>(staff),
  'token.created': event<{ name: string; expires: string | null }>(staff),
  'token.revoked': event<{ name: string }>(staff),
  'import.undone': event<{
    importId: string
    source: string
    deleted: number
    restored: number
    kept: number
  }>(staff),
  'import.finished': event<{
    importId: string
    source: string
    created: number
    updated: number
    reopened: number
    closed: number
    /** Not in the events that 0.1.0 queued. */
    newPlaces?: number
  }>(staff),
}
