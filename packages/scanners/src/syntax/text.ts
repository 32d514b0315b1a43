import { encodingOf, TextSample } from '@drydock/contracts/text'
import type { ByteSource } from '../types.ts'

export type TextSource = () => AsyncIterable<string>

/** Streams a file's text, without its byte-order mark. */
export async function openText(source: ByteSource): Promise<TextSource> {
  const sample = new TextSample()
  for await (const chunk of source()) if (sample.add(chunk).isFull) break
  const encoding = encodingOf(sample)

  return async function* () {
    const decoder = new TextDecoder(encoding)
    for await (const chunk of source()) yield decoder.decode(chunk, { stream: true })
    yield decoder.decode()
  }
}
