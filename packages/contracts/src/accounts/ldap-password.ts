interface Destination {
  protocol: string
  host: string
  port: number
  startTls: boolean
  caCertificate: string
}

/**
 * A saved password goes only where it went before, and as well protected. Otherwise an admin who
 * does not know it could have it sent to them.
 */
export const keepsLdapPassword = (saved: Destination, next: Destination) =>
  saved.host.toLowerCase() === next.host.trim().toLowerCase() &&
  saved.port === next.port &&
  saved.protocol === next.protocol &&
  saved.startTls === next.startTls &&
  saved.caCertificate === next.caCertificate.trim()
