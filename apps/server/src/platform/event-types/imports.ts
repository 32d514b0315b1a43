import { event, staff } from './declare.ts'

export const importEvents = {
  'import.queued': event<{ importId: string }>(staff),
  'import.failed': event<{ importId: string }>(staff),
  'import.finished': event<{
    importId: string
    source: string
    created: number
    updated: number
    reopened: number
    closed: number
  }>(staff),
}
