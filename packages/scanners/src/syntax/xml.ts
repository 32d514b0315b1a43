import { LIMITS } from '@drydock/contracts'
import { SaxesParser } from 'saxes'
import { ScanError } from '../types.ts'
import type { TextSource } from './text.ts'

export interface XmlElement {
  name: string
  attributes: Record<string, string | undefined>
  /** The element's own text, without that of its children. */
  text: string
  children: XmlElement[]
  /** Outside the requested elements, a parent has its name and attributes only. */
  parent: XmlElement | undefined
}

export interface XmlDocument {
  root: string
  /** Streams the outermost elements of these names, each with all that it holds. */
  elements(...names: string[]): AsyncIterable<XmlElement>
}

/** Scanners copy control characters from banners into their reports, although XML forbids them. */
const TOLERATED_FAULT = /disallowed character\.|malformed character entity/

function createParser(): SaxesParser {
  const parser = new SaxesParser()
  parser.on('error', ({ message }) => {
    if (TOLERATED_FAULT.test(message)) return
    const reason = message.includes('undefined entity')
      ? 'it uses an entity, and Drydock expands none.'
      : message.replace(/^\d+:\d+: /, '')
    throw new ScanError(`The file is not valid XML at line ${parser.line}: ${reason}`)
  })
  return parser
}

/** An XML declaration must come first, but editors and shells put blank lines before it. */
async function* withoutLeadingSpace(text: TextSource): AsyncIterable<string> {
  let started = false
  for await (const chunk of text()) {
    const content: string = started ? chunk : chunk.trimStart()
    started ||= content !== ''
    yield content
  }
}

const cutShort = (parser: SaxesParser, where: string) =>
  new ScanError(
    `The file is cut short: the XML stops at line ${parser.line}, ${where}. Export or copy it again.`,
  )

async function rootOf(text: TextSource): Promise<string> {
  const parser = createParser()
  let root: string | undefined
  parser.on('opentag', ({ name }) => {
    root ??= name
    // What follows the root's tag is checked when the document is read.
    parser.on('error', () => {})
  })
  for await (const chunk of withoutLeadingSpace(text)) {
    parser.write(chunk)
    if (root !== undefined) return root
  }
  throw cutShort(parser, 'before its first element')
}

async function* streamElements(text: TextSource, names: string[]): AsyncIterable<XmlElement> {
  const parser = createParser()
  const open: XmlElement[] = []
  const finished: XmlElement[] = []
  let collecting: XmlElement | undefined

  const addText = (content: string) => {
    const element = open.at(-1)
    if (collecting && element) element.text += content
  }
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('opentag', ({ name, attributes }) => {
    const parent = open.at(-1)
    const element: XmlElement = { name, attributes, text: '', children: [], parent }
    if (open.push(element) > LIMITS.nesting)
      throw new ScanError(`The XML is nested more than ${LIMITS.nesting} levels deep.`)
    if (collecting) parent?.children.push(element)
    else if (names.includes(name)) collecting = element
  })
  parser.on('closetag', () => {
    if (open.pop() !== collecting || !collecting) return
    finished.push(collecting)
    collecting = undefined
  })

  for await (const chunk of withoutLeadingSpace(text)) {
    parser.write(chunk)
    yield* finished.splice(0)
  }
  const unclosed = open.at(-1)
  if (unclosed) throw cutShort(parser, `inside <${unclosed.name}>`)
  parser.close()
}

export async function openXml(text: TextSource): Promise<XmlDocument> {
  return { root: await rootOf(text), elements: (...names) => streamElements(text, names) }
}

/** The text of each child of this name, empty ones left out. */
export const childTexts = (element: XmlElement, name: string): string[] =>
  element.children
    .filter((child) => child.name === name && child.text.trim() !== '')
    .map((child) => child.text)

export const childText = (element: XmlElement, name: string): string | undefined =>
  childTexts(element, name)[0]?.trim()
