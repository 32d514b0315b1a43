import { createTransport } from 'nodemailer'
import type { MailServer } from './config.ts'
import { explainFailure, MailFailure } from './failure.ts'

export interface Outgoing {
  from?: string
  to: string
  subject: string
  text: string
  html?: string
  messageId?: string
}

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 60_000,
}

/** Sends one mail, or throws a `MailFailure`. */
export async function transmit(server: MailServer, mail: Outgoing) {
  const { host, port, connectionSecurity, username, password, caCertificate } = server
  if (username && !password)
    throw new MailFailure('credentials', 'The SMTP password must be entered again.', false)
  const transport = createTransport({
    host,
    port,
    secure: connectionSecurity === 'SSL/TLS',
    requireTLS: connectionSecurity === 'STARTTLS',
    ignoreTLS: connectionSecurity === 'NONE',
    tls: { ca: caCertificate || undefined },
    auth: username ? { user: username, pass: password } : undefined,
    disableFileAccess: true,
    disableUrlAccess: true,
    ...TIMEOUTS,
  })
  try {
    await transport.sendMail({
      ...mail,
      from: { name: 'Drydock', address: mail.from ?? server.from },
      to: { name: '', address: mail.to },
      subject: mail.subject.replace(/[\s\p{Cc}]+/gu, ' '),
      // Keeps out-of-office replies away.
      headers: { 'Auto-Submitted': 'auto-generated' },
    })
  } catch (error) {
    throw explainFailure(error)
  } finally {
    transport.close()
  }
}
