type Named = { connectionId: string; name: string }

export interface ConnectionEvents {
  'connection.created': Named & { type: string; url: string | null }
  /** The two sides have heard each other for the first time. */
  'connection.established': Named
  'connection.changed': Named & { fields: string[] }
  'connection.retried': Named & { changes: number }
  'connection.failures_dismissed': Named & { changes: number }
  /** The other side has deleted these. */
  'connection.issues_released': { issueIds: string[] }
  'connection.deleted': Named
}
