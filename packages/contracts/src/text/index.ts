// Turns bytes into text. The detector is large, so this is not exported with the rest of the package.
import { getEncoding } from 'encoding-sniffer/sniffer'
import { chardet } from 'jschardet'
import { TextSample } from './sample.ts'

export { TextSample }

/** With more candidates, the detector misreads short Western files. */
const USUAL_ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252']

/** A file can declare these, but Node cannot decode them. */
const UNSUPPORTED_ENCODINGS = new Set(['replacement', 'x-user-defined', 'ISO-8859-16'])

/** Keeps the detector from taking a text that starts with "BM" or "MZ" for a picture or a program. */
const PADDING = [0x0a, 0x0a]

/** jschardet chooses the encoding. The sniffer reads a declaration, and lets a byte-order mark win. */
export function encodingOf({ bytes }: TextSample): string {
  const candidates = [...USUAL_ENCODINGS, getEncoding(bytes)]
  const { encoding } = chardet.detect(bytes.length > 0 ? padded(bytes) : bytes, {
    includeEncodings: candidates.filter((name) => !UNSUPPORTED_ENCODINGS.has(name)),
  })
  // jschardet writes `utf-16-le` for `utf-16le`, and gives no name for what it takes to be binary.
  const userEncoding = encoding?.replace('utf-16-', 'utf-16') ?? 'windows-1252'
  return getEncoding(bytes, { userEncoding })
}

function padded(bytes: Uint8Array): Uint8Array {
  const result = new Uint8Array(PADDING.length + bytes.length)
  result.set(PADDING)
  result.set(bytes, PADDING.length)
  return result
}

/** The text of a file that is in memory, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(new TextSample().add(bytes)))
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes or euro sign.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}
