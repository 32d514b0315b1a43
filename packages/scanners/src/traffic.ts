// The HTTP messages that web scanners keep as evidence.
import { isUtf8 } from 'node:buffer'
import type { IssueData } from '@drydock/contracts'

type Exchange = NonNullable<IssueData['requests']>[number]

const HIDDEN = '[hidden]'

const CREDENTIAL_NAMES = '(?:proxy-)?authorization|x-api-key|x-auth-token|cookie|set-cookie'
const HEADER_LINE = new RegExp(`^(${CREDENTIAL_NAMES}):[ \\t]*([^\\r\\n]*)`, 'gim')
/** Runs to the closing quote. A shell writes a quote inside quotes as '\''. */
const CURL_HEADER = new RegExp(`(?<=-H ')(${CREDENTIAL_NAMES}): *([^']*(?:'\\\\''[^']*)*)`, 'gi')

function maskedValue(header: string, value: string): string {
  switch (header.toLowerCase()) {
    case 'cookie':
      return value.replace(/=[^;]*/g, `=${HIDDEN}`)
    case 'set-cookie':
      // Its attributes are what many findings are about.
      return value.replace(/=[^;]*/, `=${HIDDEN}`)
    default:
      return `${/^(Basic|Bearer|Digest|Negotiate|NTLM) /i.exec(value)?.[0] ?? ''}${HIDDEN}`
  }
}

/** A scan runs with a tester's live session, which the issue's readers must not inherit. */
const withoutCredentials = (text: string, headers: RegExp) =>
  text.replace(
    headers,
    (_, header: string, value: string) => `${header}: ${maskedValue(header, value)}`,
  )

export const maskedCurl = (command: string) => withoutCredentials(command, CURL_HEADER)

function splitMessage(message: string): [head: string, rest: string] {
  const end = message.search(/\r?\n\r?\n/)
  return end === -1 ? [message, ''] : [message.slice(0, end), message.slice(end)]
}

function masked(message = ''): string {
  const [head, rest] = splitMessage(message)
  return (withoutCredentials(head, HEADER_LINE) + rest).trimEnd()
}

export const exchangeOf = (
  request: string | undefined,
  response: string | undefined,
): Exchange[] =>
  request || response ? [{ request: masked(request), response: masked(response) }] : []

/** Decodes a message that was kept as base64. A binary body is replaced by a note. */
export function decodeMessage(base64: string, warn: (warning: string) => void): string {
  const bytes = Buffer.from(base64, 'base64')
  if (!bytes.includes(0)) return bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1')
  warn('The binary body of a request or response was left out.')
  const [head, rest] = splitMessage(bytes.toString('latin1'))
  return `${head}\r\n\r\n[${rest.replace(/^\r?\n\r?\n/, '').length} bytes of binary data]`
}
