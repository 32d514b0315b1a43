import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { SaxesParser } from 'saxes'

const WORD = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main'
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

/** The parts of a DOCX file as text, by path. */
export const partsOf = (file) =>
  Object.fromEntries(
    Object.entries(unzipSync(file)).map(([path, bytes]) => [path, strFromU8(bytes)]),
  )

/** All that a reply says, even if it is a packed document. */
export function readableText({ body, text }) {
  if (!Buffer.isBuffer(body)) return text ?? JSON.stringify(body)
  return body.subarray(0, 2).toString() === 'PK'
    ? Object.values(partsOf(body)).join('')
    : String(body)
}

/** The text of each paragraph. It fails on a part that is not well-formed. */
export function paragraphsOf(file, path = 'word/document.xml') {
  const paragraphs = []
  for (const [name, xml] of Object.entries(partsOf(file)).filter(([part]) =>
    /\.(xml|rels)$/.test(part),
  )) {
    const parser = new SaxesParser({ xmlns: true })
    let element
    if (name === path) {
      parser.on('opentag', (tag) => {
        element = tag.name
        if (element === 'w:p') paragraphs.push('')
        if (element === 'w:br') paragraphs.push(`${paragraphs.pop()}\n`)
      })
      parser.on('text', (text) => element === 'w:t' && paragraphs.push(paragraphs.pop() + text))
    }
    parser.write(xml).close()
  }
  return paragraphs.filter(Boolean)
}

/** A paragraph with one run for each text. */
export const p = (...runs) =>
  `<w:p>${runs.map((text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`).join('<w:proofErr w:type="spellStart"/>')}</w:p>`

export const tableOf = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((text) => `<w:tc>${p(text)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`

const relationships = (type, target) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="${OFFICE}/${type}" Target="${target}"/></Relationships>`

/** The smallest DOCX file with this body, and these style definitions if any. */
export function wordFile(body, { styles, more = {} } = {}) {
  const parts = {
    '[Content_Types].xml':
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
    '_rels/.rels': relationships('officeDocument', 'word/document.xml'),
    'word/document.xml': `<w:document xmlns:w="${WORD}"><w:body>${body}</w:body></w:document>`,
    ...(styles && {
      'word/_rels/document.xml.rels': relationships('styles', 'styles.xml'),
      'word/styles.xml': `<w:styles xmlns:w="${WORD}">${styles}</w:styles>`,
    }),
    ...more,
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  )
}
