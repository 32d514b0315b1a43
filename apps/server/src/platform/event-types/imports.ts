export interface ImportEvents {
  'import.finished': {
    importId: string
    source: string
    created: number
    updated: number
    reopened: number
    closed: number
  }
}
