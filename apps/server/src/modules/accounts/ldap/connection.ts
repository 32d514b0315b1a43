import { isIP } from 'node:net'
import { connect as connectTls, type ConnectionOptions } from 'node:tls'
import { Client, ResultCodeError, type Entry, type SearchOptions } from 'ldapts'
import type { DirectoryConfig } from './config.ts'
import { accountCauseOf, DirectoryFailure, during, failureAt } from './failure.ts'

const TIMEOUT_MS = 10_000
const PAGE_SIZE = 200

const REFERRAL = 10
const NO_SUCH_OBJECT = 32
/** No such entry, a bad DN, no password set, a wrong one, no right to sign in, and a locked account. */
const SIGN_IN_REFUSALS = [19, NO_SUCH_OBJECT, 34, 48, 49, 50, 53]

const hasResult = (error: unknown, codes: number[]) =>
  error instanceof ResultCodeError && codes.includes(error.code)

/** An open connection, bound as the administrator account. */
export interface Directory {
  config: DirectoryConfig
  /** Everything below `base` that matches, page by page. */
  search(base: string, options: SearchOptions): Promise<Entry[]>
  read(dn: string, attributes: string[]): Promise<Entry | undefined>
  /** `cause` is there if the directory has more against the account than a wrong password. */
  checkPassword(dn: string, password: string): Promise<{ isAccepted: boolean; cause?: string }>
}

/** The client has no time limit of its own for the handshake of StartTLS. */
function connectTlsInTime(options: ConnectionOptions) {
  const socket = connectTls(options)
  const timer = setTimeout(() => socket.destroy(new Error('The handshake timed out')), TIMEOUT_MS)
  for (const event of ['secureConnect', 'close']) socket.once(event, () => clearTimeout(timer))
  timer.unref()
  return socket
}

async function open(config: DirectoryConfig, client: Client, tls: ConnectionOptions) {
  if (!config.adminPassword)
    throw new DirectoryFailure('bind', 'The administrator password must be entered again.')
  if (config.startTls) await during('tls', () => client.startTLS(tls))
  try {
    await client.bind(config.adminLogin, config.adminPassword)
  } catch (error) {
    // With ldaps, the first request also makes the handshake.
    const isHandshake = config.protocol === 'ldaps' && !(error instanceof ResultCodeError)
    throw failureAt(isHandshake ? 'tls' : 'bind', error)
  }
}

function directoryOf(config: DirectoryConfig, client: Client): Directory {
  // The client would reconnect by itself: anonymously, and without StartTLS.
  function connected(): Client {
    if (!client.isConnected) throw new Error('the connection was closed')
    return client
  }

  return {
    config,

    async search(base, options) {
      const paged = { pageSize: PAGE_SIZE }
      return (await connected().search(base, { ...options, scope: 'sub', paged })).searchEntries
    },

    async read(dn, attributes) {
      try {
        return (await connected().search(dn, { scope: 'base', attributes })).searchEntries[0]
      } catch (error) {
        if (hasResult(error, [NO_SUCH_OBJECT, REFERRAL])) return undefined
        throw error
      }
    },

    async checkPassword(dn, password) {
      // With no password, a bind is anonymous and may succeed.
      if (password === '') return { isAccepted: false }
      let refusal: unknown
      try {
        await connected().bind(dn, password)
      } catch (error) {
        if (!hasResult(error, SIGN_IN_REFUSALS)) throw error
        refusal = error
      }
      await connected().bind(config.adminLogin, config.adminPassword)
      return refusal ? { isAccepted: false, cause: accountCauseOf(refusal) } : { isAccepted: true }
    },
  }
}

export async function withDirectory<Result>(
  config: DirectoryConfig,
  use: (directory: Directory) => Promise<Result>,
): Promise<Result> {
  const { protocol, host, port, caCertificate } = config
  const url = `${protocol}://${isIP(host) === 6 ? `[${host}]` : host}:${port}`
  const tls = { host, servername: isIP(host) ? undefined : host, ca: caCertificate || undefined }
  const client = await during(
    'connect',
    async () =>
      new Client({
        url,
        timeout: TIMEOUT_MS,
        connectTimeout: TIMEOUT_MS,
        // Any TLS options here would turn ldap into ldaps.
        ...(protocol === 'ldaps'
          ? { tlsOptions: tls }
          : { createSecureConnection: connectTlsInTime as typeof connectTls }),
      }),
  )
  try {
    await open(config, client, tls)
    return await use(directoryOf(config, client))
  } finally {
    // Not awaited: the answer is in, and a directory that hangs must not hold it up.
    client.unbind().catch(() => {})
  }
}
