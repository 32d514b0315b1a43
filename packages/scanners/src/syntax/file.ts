import { ScanError, type ByteSource } from '../types.ts'
import { csvSheets } from './csv.ts'
import type { Sheet } from './table.ts'
import { openText, type TextSource } from './text.ts'
import { xlsxSheets } from './xlsx.ts'

type Content =
  | { syntax: 'empty' }
  | { syntax: 'json' | 'xml'; text: TextSource }
  | { syntax: 'table'; sheets: Sheet[] }

export type OpenFile = Content & { doubtedEncoding?: () => string | undefined }

const ZIP_SIGNATURE = '504b0304'

const REFUSALS_BY_SIGNATURE = {
  '1f8b': 'The file is a compressed archive. Unpack it, and import the report inside.',
  d0cf11e0:
    'This is an old or password-protected Office file. Save it as XLSX or CSV, without a password.',
  '25504446': 'This is a PDF. Export the report as XML, JSON or CSV, and import that.',
}

const SIGNATURE_BYTES = 4

async function signatureOf(source: ByteSource): Promise<string> {
  let head = Buffer.alloc(0)
  for await (const chunk of source()) {
    head = Buffer.concat([head, chunk.subarray(0, SIGNATURE_BYTES)])
    if (head.length >= SIGNATURE_BYTES) break
  }
  return head.toString('hex', 0, SIGNATURE_BYTES)
}

const START_LENGTH = 256

/** The first characters that are not white space. */
async function startOf(text: TextSource): Promise<string> {
  let start = ''
  for await (const chunk of text()) {
    start += chunk.replace(/\s+/g, '')
    if (start.length >= START_LENGTH) break
  }
  return start
}

const isBinary = (start: string) => start.slice(0, START_LENGTH).split(/\p{Cc}/u).length > 10

async function contentOf(text: TextSource): Promise<Content> {
  const start = await startOf(text)
  if (start === '') return { syntax: 'empty' }
  // A bracket before a word starts a table's title, such as "[Draft] Findings".
  if (/^(\{|\[(?!\p{L})|null$)/u.test(start)) return { syntax: 'json', text }
  if (/^<(!doctypehtml|html)/i.test(start))
    throw new ScanError(
      'This is a web page. Export the report as XML, JSON or CSV, and import that.',
    )
  if (start.startsWith('<')) return { syntax: 'xml', text }
  if (isBinary(start))
    throw new ScanError('The file is binary. A report is JSON, XML, CSV or an XLSX workbook.')
  return { syntax: 'table', sheets: csvSheets(text) }
}

/** Tells a file's syntax from its first bytes. */
export async function openFile(source: ByteSource, chosenEncoding?: string): Promise<OpenFile> {
  const signature = await signatureOf(source)
  if (signature === ZIP_SIGNATURE) return { syntax: 'table', sheets: await xlsxSheets(source) }
  for (const [known, refusal] of Object.entries(REFUSALS_BY_SIGNATURE)) {
    if (signature.startsWith(known)) throw new ScanError(refusal)
  }
  const { text, doubtedEncoding } = await openText(source, chosenEncoding)
  return { ...(await contentOf(text)), doubtedEncoding }
}
