import { isAscii } from 'node:buffer'
import { encodingOf, SAMPLE_BYTES } from '@drydock/contracts/text'
import type { ByteSource } from '../types.ts'

export type TextSource = () => AsyncIterable<string>

/** The start of a file without its plain ASCII chunks, since the first accent may come after 200 MB. */
async function abridged(source: ByteSource): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  let end = Infinity
  for await (const chunk of source()) {
    if (end === Infinity && !isAscii(chunk)) end = size + chunk.length + 2 * SAMPLE_BYTES
    if (end === Infinity && size >= SAMPLE_BYTES) continue
    chunks.push(chunk)
    size += chunk.length
    if (size >= end) break
  }
  return Buffer.concat(chunks)
}

/** Streams a file's text, without its byte-order mark. */
export async function openText(source: ByteSource, chosenEncoding?: string) {
  const { encoding } = new TextDecoder(encodingOf(await abridged(source), chosenEncoding))

  let hasLostBytes = false
  function noting(decoded: string) {
    hasLostBytes ||= decoded.includes('\ufffd')
    return decoded
  }

  async function* text(): AsyncIterable<string> {
    const decoder = new TextDecoder(encoding)
    for await (const chunk of source()) yield noting(decoder.decode(chunk, { stream: true }))
    yield noting(decoder.decode())
  }

  /** The encoding, if a person should check it: it is not Unicode, or what has been read does not fit it. */
  const doubtedEncoding = () => (hasLostBytes || !encoding.startsWith('utf') ? encoding : undefined)
  return { text, doubtedEncoding }
}
