export interface ImportEvents {
  'import.queued': { importId: string }
  'import.failed': { importId: string }
  'import.finished': {
    importId: string
    source: string
    created: number
    updated: number
    reopened: number
    closed: number
  }
}
