// A DOCX file is a zip of parts, which name one another in relationship parts.
import { posix } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { constants, crc32, deflateRawSync } from 'node:zlib'
import { LIMITS } from '@drydock/contracts'
import { Zip, type ZipInputFile } from 'fflate'
import { fromBufferPromise } from 'yauzl'
import { AppError, invalid, tooLarge } from '../../../../platform/errors.ts'
import {
  childrenNamed,
  parseXml,
  RELATIONSHIPS,
  toXml,
  wrap,
  XML_DECLARATION,
  type Element,
} from './xml.ts'

export type Parts = Map<string, Uint8Array>

export type PartsInPieces = Map<string, Iterable<Uint8Array>>

export const CONTENT_TYPES = '[Content_Types].xml'
export const NO_RELATIONSHIPS =
  '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
const MOST_PARTS = 10_000

export const notWord = () =>
  invalid(
    'This is not a DOCX file. Save it from Word as a Word Document (.docx), without a password or macros.',
  )

export async function unpack(file: Uint8Array): Promise<Parts> {
  const parts: Parts = new Map()
  let size = 0
  try {
    const zip = await fromBufferPromise(Buffer.from(file.buffer, file.byteOffset, file.byteLength))
    if (zip.entryCount > MOST_PARTS) throw notWord()
    for await (const entry of zip.eachEntry()) {
      // The reader holds each entry to the size that it declares.
      size += entry.uncompressedSize
      if (size > LIMITS.unpackedTemplateBytes)
        throw tooLarge('Unpacked, the template is larger than {megabytes} MB.', {
          megabytes: LIMITS.unpackedTemplateBytes / 2 ** 20,
        })
      if (!entry.fileName.endsWith('/'))
        parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)))
    }
  } catch (error) {
    throw error instanceof AppError ? error : notWord()
  }
  return parts
}

export const inPieces = (parts: Parts): PartsInPieces =>
  new Map(Array.from(parts, ([path, content]) => [path, [content]]))

const DEFLATED = 8

/** Node's own zlib compresses and sums, several times as fast as the zip library would. */
export function* pack(parts: PartsInPieces): Iterable<Uint8Array> {
  const ready: Uint8Array[] = []
  const zip = new Zip((error, bytes) => {
    if (error) throw error
    ready.push(bytes)
  })
  for (const [filename, pieces] of parts) {
    const entry: ZipInputFile = { filename, compression: DEFLATED, size: 0, crc: 0 }
    const level = /\.(png|jpe?g|gif)$/.test(filename) ? 0 : 4
    zip.add(entry)
    for (const piece of pieces) {
      entry.size += piece.length
      entry.crc = crc32(piece, entry.crc)
      // Flushed like this, the pieces add up to one stream.
      const options = { level, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 18 }
      entry.ondata?.(null, deflateRawSync(piece, options), false)
      yield* ready.splice(0)
    }
    entry.ondata?.(null, deflateRawSync(''), true)
  }
  zip.end()
  yield* ready
}

export function readPart(parts: Parts, path: string, fallback?: string): Element {
  const content = parts.get(path)
  const text = content ? new TextDecoder().decode(content) : fallback
  if (text === undefined) throw notWord()
  return parseXml(text, path)
}

export const writePart = (parts: Parts, path: string, xml: string) =>
  void parts.set(path, new TextEncoder().encode(XML_DECLARATION + xml))

export const withChildren = (root: Element, added: string) =>
  wrap(root.name, root.attributes, root.children.map(toXml).join('') + added)

const relationshipsOf = (path: string) =>
  posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`)

/** The paths of the parts of one type that a part names. The package itself is the part ''. */
export function relatedParts(parts: Parts, path: string, type: string): string[] {
  return childrenNamed(readPart(parts, relationshipsOf(path), NO_RELATIONSHIPS), 'Relationship')
    .filter(({ attributes }) => attributes.Type === `${RELATIONSHIPS}/${type}`)
    .map(({ attributes }) =>
      posix.resolve('/', posix.dirname(path), attributes.Target ?? '').slice(1),
    )
    .filter((target) => parts.has(target))
}

/** Browsers take characters in an address for which Word calls the whole document damaged. */
function asUri(address: string): string {
  const { href, host } = new URL(address)
  // Only an IPv6 host may have brackets.
  const start = host.startsWith('[') ? href.indexOf(host) + host.length : 0
  const escaped = href
    .slice(start)
    .replace(/%(?![\da-f]{2})|[^\w.~:/?#@!$&'()*+,;=%-]/gi, encodeURIComponent)
  const [target, ...fragment] = escaped.split('#')
  return href.slice(0, start) + target + (fragment.length > 0 ? `#${fragment.join('%23')}` : '')
}

/** Collects a part's new relationships. Their ids differ from those that it already has. */
export function newRelationships(parts: Parts, path: string) {
  const root = readPart(parts, relationshipsOf(path), NO_RELATIONSHIPS)
  const taken = new Set(childrenNamed(root, 'Relationship').map(({ attributes }) => attributes.Id))
  const added = new Map<string, Record<'Id' | 'Type' | 'Target', string>>()
  let count = 0

  function add(type: string, Target: string, more = {}): string {
    const known = added.get(Target)
    if (known) return known.Id
    while (taken.has(`rId${++count}`));
    added.set(Target, { Id: `rId${count}`, Type: `${RELATIONSHIPS}/${type}`, Target, ...more })
    return `rId${count}`
  }

  return {
    toPart: (type: string, target: string) =>
      add(type, posix.relative(posix.dirname(path), target)),
    toLink: (url: string) => add('hyperlink', asUri(url), { TargetMode: 'External' }),
    save() {
      const xml = [...added.values()].map((attributes) => wrap('Relationship', attributes)).join('')
      if (xml) writePart(parts, relationshipsOf(path), withChildren(root, xml))
    },
  }
}
export type Relationships = ReturnType<typeof newRelationships>

export const wordContentType = (kind: string) =>
  `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`

export function declareContentTypes(parts: Parts, types: Map<string, string>) {
  const root = readPart(parts, CONTENT_TYPES)
  const known = new Set(
    childrenNamed(root, 'Override').map(({ attributes }) => attributes.PartName),
  )
  const overrides = [...types]
    .filter(([path]) => !known.has(`/${path}`))
    .map(([path, ContentType]) => wrap('Override', { PartName: `/${path}`, ContentType }))
  writePart(parts, CONTENT_TYPES, withChildren(root, overrides.join('')))
}
