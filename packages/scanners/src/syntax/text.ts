import type { ByteSource } from '../types.ts'

export type TextSource = () => AsyncIterable<string>

const HEAD_BYTES = 256

export async function headOf(source: ByteSource): Promise<Buffer> {
  let head = Buffer.alloc(0)
  for await (const chunk of source()) {
    head = Buffer.concat([head, chunk.subarray(0, HEAD_BYTES)])
    if (head.length >= HEAD_BYTES) break
  }
  return head
}

async function isUtf8(source: ByteSource): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  const accepts = (chunk?: Uint8Array) => {
    try {
      decoder.decode(chunk, { stream: chunk !== undefined })
      return true
    } catch {
      return false
    }
  }
  for await (const chunk of source()) if (!accepts(chunk)) return false
  return accepts()
}

/** The encoding named in an XML declaration, if it is one that ASCII text can declare. */
function declaredEncoding(head: Buffer): string | undefined {
  const label = /^\s*<\?xml[^>]*encoding=["']([\w-]+)["']/.exec(head.toString('latin1'))?.[1]
  try {
    const { encoding } = new TextDecoder(label)
    return encoding.startsWith('utf') ? undefined : encoding
  } catch {
    return undefined
  }
}

/** True if the bytes hold more well-formed UTF-8 sequences than broken ones. */
async function isMostlyUtf8(source: ByteSource): Promise<boolean> {
  let balance = 0
  for await (const chunk of decode(source, 'utf-8')) {
    for (const [character] of chunk.matchAll(/\P{ASCII}/gu))
      balance += character === '\ufffd' ? -1 : 1
  }
  return balance > 0
}

async function encodingOf(source: ByteSource): Promise<string> {
  const head = await headOf(source)
  const [first, second = first] = head
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be'
  if (head.toString('hex', 0, 3) === 'efbbbf' || (await isUtf8(source))) return 'utf-8'
  // One stray byte in a banner must not garble the rest of a UTF-8 file.
  return declaredEncoding(head) ?? ((await isMostlyUtf8(source)) ? 'utf-8' : 'windows-1252')
}

async function* decode(source: ByteSource, encoding: string): AsyncIterable<string> {
  const decoder = new TextDecoder(encoding)
  for await (const chunk of source()) yield decoder.decode(chunk, { stream: true })
  yield decoder.decode()
}

/** Decodes a file as it was saved: UTF-8, UTF-16 or a legacy encoding, with or without a byte-order mark. */
export async function openText(source: ByteSource): Promise<TextSource> {
  const encoding = await encodingOf(source)
  return () => decode(source, encoding)
}
