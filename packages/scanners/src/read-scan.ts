import type { JsonFormat, XmlFormat } from './format.ts'
import { FORMATS } from './formats/index.ts'
import { ScanBuilder } from './scan-builder.ts'
import { readJson } from './syntax/json.ts'
import { openText, type TextSource } from './syntax/text.ts'
import { openXml } from './syntax/xml.ts'
import { ScanError, type ByteSource, type Scan, type ScanOptions } from './types.ts'

function unknownFormat(found: string): ScanError {
  const labels = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    FORMATS.map(({ label }) => label),
  )
  return new ScanError(`This is not a ${labels} report: ${found}.`)
}

async function firstCharacter(text: TextSource): Promise<string | undefined> {
  for await (const chunk of text()) {
    const [character] = chunk.trimStart()
    if (character) return character
  }
  return undefined
}

async function readJsonScan(text: TextSource, options: ScanOptions): Promise<Scan> {
  const document = await readJson(text)
  const format = FORMATS.find(
    (known): known is JsonFormat => known.syntax === 'json' && known.recognises(document),
  )
  if (!format) throw unknownFormat('it is JSON of another kind')
  const scan = new ScanBuilder(format, options)
  format.read(document, scan)
  return scan.finish()
}

async function readXmlScan(text: TextSource, options: ScanOptions): Promise<Scan> {
  const document = await openXml(text)
  const format = FORMATS.find(
    (known): known is XmlFormat => known.syntax === 'xml' && known.root === document.root,
  )
  if (!format) throw unknownFormat(`it is XML that starts with <${document.root.slice(0, 64)}>`)
  const scan = new ScanBuilder(format, options)
  await format.read(document, scan)
  return scan.finish()
}

/** Reads a report of any known format, told from its content. Throws a ScanError if it cannot. */
export async function readScan(source: ByteSource, options: ScanOptions = {}): Promise<Scan> {
  const text = await openText(source)
  const first = await firstCharacter(text)
  if (first === undefined) throw new ScanError('The file is empty.')
  if (first === '{' || first === '[') return readJsonScan(text, options)
  if (first === '<') return readXmlScan(text, options)
  throw unknownFormat('it is neither JSON nor XML')
}
