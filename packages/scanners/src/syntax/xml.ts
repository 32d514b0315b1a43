import { LIMITS, phrase } from '@drydock/contracts'
import { SaxesParser } from 'saxes'
import { ScanError } from '../types.ts'
import type { TextSource } from './text.ts'

export interface XmlElement {
  name: string
  attributes: Record<string, string | undefined>
  /** The element's own text, without that of its children. */
  text: string
  children: XmlElement[]
  /** How much of its parent's own text comes before it. */
  offset: number
  /** Outside the requested elements, a parent has its name and attributes only. */
  parent: XmlElement | undefined
}

/** The element has its name, attributes and parent only. */
type StartListener = (element: XmlElement) => void

export interface XmlDocument {
  root: string
  /** Those that the root declares. */
  namespaces: string[]
  /** Streams the outermost elements of these names, each with all that it holds. */
  elements(...names: string[]): AsyncIterable<XmlElement>
  /** Has streaming call `listener` at the start of each element outside the requested ones, ahead of what it gives. */
  onStart(listener: StartListener): void
  /** Whether streaming has met an element of this name, other than inside a requested one. */
  hasSeen(name: string): boolean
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
    throw new ScanError(
      phrase('The file is not valid XML at line {line}: {reason}', { line: parser.line, reason }),
    )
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

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1)

const cutShort = (parser: SaxesParser, where: string) =>
  new ScanError(
    phrase(
      'The file is cut short: the XML stops at line {line}, {where}. Export or copy it again.',
      { line: parser.line, where },
    ),
  )

const tooManyElements = ({ name }: XmlElement) =>
  new ScanError(
    phrase('One <{name}> holds more than {value} elements. Split the scan.', {
      name,
      value: LIMITS.xmlElements.toLocaleString('en'),
    }),
    'size',
  )

type Root = Pick<XmlDocument, 'root' | 'namespaces'>

async function rootOf(text: TextSource): Promise<Root> {
  const parser = createParser()
  let root: Root | undefined
  parser.on('opentag', ({ name, attributes }) => {
    root ??= {
      root: withoutPrefix(name),
      namespaces: Object.entries(attributes).flatMap(([key, value]) =>
        key.startsWith('xmlns') ? value : [],
      ),
    }
    // What follows the root's tag is checked when the document is read.
    parser.on('error', () => {})
  })
  for await (const chunk of withoutLeadingSpace(text)) {
    parser.write(chunk)
    if (root !== undefined) return root
  }
  throw cutShort(parser, 'before its first element')
}

async function* streamElements(
  text: TextSource,
  names: string[],
  onStart: StartListener,
): AsyncIterable<XmlElement> {
  const parser = createParser()
  const open: XmlElement[] = []
  const finished: XmlElement[] = []
  let collecting: XmlElement | undefined
  let collected = 0

  const addText = (content: string) => {
    const element = open.at(-1)
    if (collecting && element) element.text += content
  }
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('opentag', ({ name: fullName, attributes }) => {
    const name = withoutPrefix(fullName)
    const parent = open.at(-1)
    const offset = parent?.text.length ?? 0
    const element: XmlElement = { name, attributes, text: '', children: [], offset, parent }
    if (open.push(element) > LIMITS.nesting)
      throw new ScanError(
        phrase('The XML is nested more than {nesting} levels deep.', { nesting: LIMITS.nesting }),
      )
    if (collecting) {
      if (++collected > LIMITS.xmlElements) throw tooManyElements(collecting)
      parent?.children.push(element)
    } else {
      collected = 0
      onStart(element)
      if (names.includes(name)) collecting = element
    }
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
  const seen = new Set<string>()
  const listeners: StartListener[] = [({ name }) => seen.add(name)]
  const onStart: StartListener = (element) => listeners.forEach((listener) => listener(element))
  return {
    ...(await rootOf(text)),
    elements: (...names) => streamElements(text, names, onStart),
    onStart: (listener) => listeners.push(listener),
    hasSeen: (name) => seen.has(name),
  }
}

/** The elements that are reached by these names, one a level. */
export function childrenOf(element: XmlElement | undefined, ...path: string[]): XmlElement[] {
  let found = element ? [element] : []
  for (const name of path) {
    const next: XmlElement[] = []
    for (const { children } of found)
      for (const child of children) if (child.name === name) next.push(child)
    found = next
  }
  return found
}

export const childOf = (
  element: XmlElement | undefined,
  ...path: string[]
): XmlElement | undefined => childrenOf(element, ...path)[0]

/** The text of each child of this name, empty ones left out. */
export const childTexts = (element: XmlElement | undefined, ...path: string[]): string[] =>
  childrenOf(element, ...path)
    .map((child) => child.text)
    .filter((text) => text.trim() !== '')

export const childText = (element: XmlElement | undefined, ...path: string[]): string | undefined =>
  childTexts(element, ...path)[0]?.trim()

/** `childTexts` for every name at once. */
export function textsByName({ children }: XmlElement): Map<string, string[]> {
  const texts = new Map<string, string[]>()
  for (const { name, text } of children) {
    if (text.trim() === '') continue
    const earlier = texts.get(name)
    if (earlier) earlier.push(text)
    else texts.set(name, [text])
  }
  return texts
}

/** The texts of an element's children, by their names. Empty ones are left out. */
export const textsOf = (element: XmlElement | undefined): Record<string, string | undefined> =>
  Object.fromEntries(
    (element?.children ?? []).flatMap(({ name, text }) =>
      text.trim() ? [[name, text.trim()]] : [],
    ),
  )
