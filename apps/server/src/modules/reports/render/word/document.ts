// Fills a whole template: its body, headers, footers and notes, and the parts that they share.
import { posix } from 'node:path'
import type { Picture } from '../pictures.ts'
import type { Report } from '../report-data.ts'
import { newAllowance } from './allowance.ts'
import { compilePart } from './compile.ts'
import { CONTENTS, fillPart } from './fill.ts'
import { numbering } from './numbering.ts'
import {
  CONTENT_TYPES,
  declareContentTypes,
  inPieces,
  newRelationships,
  notWord,
  readPart,
  relatedParts,
  withChildren,
  wordContentType,
  writePart,
  type Parts,
  type PartsInPieces,
} from './package.ts'
import { newShelf } from './shelf.ts'
import { styleSheet } from './styles.ts'
import {
  childrenNamed,
  findAll,
  toXml,
  WORD_NAMESPACE,
  wrap,
  XML_DECLARATION,
  type Element,
} from './xml.ts'

const FILLED_TYPES = ['header', 'footer', 'footnotes', 'endnotes']

const PAGE_REFERENCE = /<w:instrText[^>]*> *(PAGEREF|TOC)\b/

/** Above the ids of a template's own bookmarks. */
const FIRST_ID = 100_000

/** A4 with margins of an inch, in twips. */
const DEFAULT_PAGE = { width: 11_906, height: 16_838, margin: 1_440 }

/** Leaves room for a heading and a caption on a picture's page. */
const PICTURE_SHARE = 0.8

/** The settings that must come after `w:updateFields`. */
const LATER_SETTINGS =
  /^(w:(hdrShapeDefaults|footnotePr|endnotePr|compat|docVars|rsids|attachedSchema|themeFontLang|clrSchemeMapping|shapeDefaults|decimalSymbol|listSeparator)$|m:|w1\d:)/

export function compileTemplate(parts: Parts) {
  const [main] = relatedParts(parts, '', 'officeDocument')
  const types = readPart(parts, CONTENT_TYPES).children
  const isDocument = types.some(
    (type) =>
      typeof type !== 'string' && type.attributes.ContentType === wordContentType('document.main'),
  )
  if (!main || !isDocument) throw notWord()
  const body = readPart(parts, main)
  if (body.attributes['xmlns:w'] !== WORD_NAMESPACE) throw notWord()

  const shared = (type: string) => {
    const [own] = relatedParts(parts, main, type)
    const path = own ?? posix.join(posix.dirname(main), `${type}.xml`)
    return {
      type,
      path,
      isNew: !own,
      root: readPart(parts, path, wrap(`w:${type}`, { 'xmlns:w': WORD_NAMESPACE })),
    }
  }
  const paths = new Set([main, ...FILLED_TYPES.flatMap((type) => relatedParts(parts, main, type))])
  return {
    main,
    room: roomOf(body),
    shared: {
      styles: shared('styles'),
      numbering: shared('numbering'),
      settings: shared('settings'),
    },
    filled: [...paths].map((path) => ({
      path,
      root: compilePart(path === main ? body : readPart(parts, path)),
      relationships: newRelationships(parts, path),
    })),
  }
}

function roomOf(body: Element) {
  const length = (name: string, attribute: string, fallback: number) =>
    Math.abs(Number(findAll(body, name).at(-1)?.attributes[`w:${attribute}`])) || fallback
  const margin = (side: string) => length('w:pgMar', side, DEFAULT_PAGE.margin)
  const width = length('w:pgSz', 'w', DEFAULT_PAGE.width) - margin('left') - margin('right')
  const height = length('w:pgSz', 'h', DEFAULT_PAGE.height) - margin('top') - margin('bottom')
  return {
    width: Math.max(width, DEFAULT_PAGE.margin),
    height: Math.max(height, DEFAULT_PAGE.margin) * PICTURE_SHARE,
  }
}

function updatingFields(settings: Element): string {
  const others = settings.children.filter(
    (child) => typeof child === 'string' || child.name !== 'w:updateFields',
  )
  const later = others.findIndex(
    (child) => typeof child !== 'string' && LATER_SETTINGS.test(child.name),
  )
  const children = others
    .map(toXml)
    .toSpliced(later === -1 ? others.length : later, 0, '<w:updateFields w:val="true"/>')
  return wrap(settings.name, settings.attributes, children.join(''))
}

/** So that the spelling is checked in the report's language. */
function setLanguage(styles: Element, locale: string) {
  for (const defaults of childrenNamed(styles, 'w:docDefaults'))
    for (const { attributes } of findAll(defaults, 'w:lang'))
      if (attributes['w:val']?.slice(0, 2) !== locale.slice(0, 2))
        attributes['w:val'] = new Intl.Locale(locale).maximize().baseName.replace('-Latn', '')
}

export function fillTemplate(parts: Parts, report: Report, debug: boolean): PartsInPieces {
  const { main, room, shared, filled } = compileTemplate(parts)
  const newTypes = new Map<string, string>()
  const allowance = newAllowance()
  const shelf = newShelf(new RegExp(`${CONTENTS}|${PAGE_REFERENCE.source}`))
  const written: PartsInPieces = new Map()
  let lastId = FIRST_ID
  let lastFigure = 0
  let hasPageReferences = false

  const common = {
    report,
    debug,
    room,
    styles: styleSheet(shared.styles.root),
    numbering: numbering(shared.numbering.root),
    nextId: () => ++lastId,
    nextFigure: () => ++lastFigure,
    store({ id, extension, content }: Picture) {
      const path = posix.join(posix.dirname(main), 'media', `${id}.${extension}`)
      parts.set(path, content)
      newTypes.set(path, `image/${extension}`)
      return path
    },
  }

  for (const { path, root, relationships } of filled) {
    const xml = fillPart(root, { ...common, relationships }, allowance, shelf)
    hasPageReferences ||= PAGE_REFERENCE.test(xml)
    written.set(path, shelf.piecesOf(XML_DECLARATION + xml))
    for (const part of Object.values(shared).filter(({ isNew }) => isNew && path === main)) {
      relationships.toPart(part.type, part.path)
      newTypes.set(part.path, wordContentType(part.type))
    }
    relationships.save()
  }

  const { styles, settings } = shared
  setLanguage(styles.root, report.data.locale)
  writePart(parts, styles.path, withChildren(styles.root, common.styles.added.join('')))
  writePart(parts, shared.numbering.path, common.numbering.toXml())
  writePart(
    parts,
    settings.path,
    hasPageReferences ? updatingFields(settings.root) : toXml(settings.root),
  )
  declareContentTypes(parts, newTypes)
  return new Map([...inPieces(parts), ...written])
}
