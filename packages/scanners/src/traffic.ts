// The HTTP messages that web scanners keep as evidence.
import type { Exchange } from '@drydock/contracts'
import { splitMessage } from '@drydock/contracts/masking'
import { decodeText } from '@drydock/contracts/text'

export const exchangeOf = (request = '', response = ''): Exchange[] =>
  request || response ? [{ request: request.trimEnd(), response: response.trimEnd() }] : []

/** Decodes a message that was kept as base64. A binary body is replaced by a note. */
export function decodeMessage(base64: string, warn: (warning: string) => void): string {
  const bytes = Buffer.from(base64, 'base64')
  if (!bytes.includes(0)) return decodeText(bytes)
  warn('The binary body of a request or response was left out.')
  const [head, rest] = splitMessage(bytes.toString('latin1'))
  return `${head}\r\n\r\n[${rest.replace(/^\r?\n\r?\n/, '').length} bytes of binary data]`
}
