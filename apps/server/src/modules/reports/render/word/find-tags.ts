// Word splits text into runs as it pleases, so tags are looked for in each paragraph's whole text.
import { invalid } from '../../../../platform/errors.ts'
import {
  isTag,
  textIn,
  type Sign,
  type Tag,
  type TemplateElement,
  type TemplateNode,
} from './template-nodes.ts'
import { childrenNamed, type Element } from './xml.ts'

const TAG = /\{\{\s*([#?^/]?)([^{}]{0,200})\}\}/g

/** Without those of a paragraph inside it, such as a text box's. */
const textElementsOf = (element: Element): Element[] =>
  element.children.flatMap((child) => {
    if (typeof child === 'string' || child.name === 'w:p') return []
    return child.name === 'w:t' ? [child] : textElementsOf(child)
  })

const textElement = (text: string): TemplateElement => ({
  kind: 'element',
  name: 'w:t',
  attributes: { 'xml:space': 'preserve' },
  children: [text],
})

type Piece = TemplateElement | Pick<Tag, 'kind' | 'sign' | 'name'>

/** What each text element becomes. A tag goes to the one that it starts in. */
function piecesOf(paragraph: Element): Map<Element, Piece[]> {
  const elements = textElementsOf(paragraph)
  const text = elements.map(textIn).join('')
  const pieces = new Map<Element, Piece[]>()
  if (!text.includes('{{')) return pieces
  const unclosed = /\{\{.{0,40}/s.exec(text.replace(TAG, ''))?.[0]
  if (unclosed)
    throw invalid('The tag that starts with {start} lacks its two closing braces.', {
      start: unclosed,
    })

  const matches = [...text.matchAll(TAG)]
  let [position, end, next] = [0, 0, 0]
  for (const element of elements) {
    end += textIn(element).length
    const own: Piece[] = []
    while (position < end) {
      const match = matches[next]
      if (match?.index === position) {
        own.push({
          kind: 'tag',
          sign: match[1] as Sign,
          name: (match[2] ?? '').replace(/\s+/g, ' ').trim(),
        })
        position += match[0].length
        next++
      } else {
        const stop = Math.min(end, match?.index ?? end)
        own.push(textElement(text.slice(position, stop)))
        position = stop
      }
    }
    pieces.set(element, own)
  }
  return pieces
}

interface Paragraph {
  pieces: Map<Element, Piece[]>
  properties: Element[]
}

const propertiesOf = (element: Element, name: string) =>
  childrenNamed(element, name).flatMap(({ children }) =>
    children.filter((child) => typeof child !== 'string'),
  )

/** A run becomes the runs before and after each of its tags, with the tags between them. */
function splitRun(run: Element, paragraph: Paragraph): TemplateNode[] {
  const nodes: TemplateNode[] = []
  let current: TemplateElement | undefined
  for (const child of run.children) {
    if (typeof child === 'string' || child.name === 'w:rPr') continue
    for (const piece of paragraph.pieces.get(child) ?? [withTags(child, paragraph)]) {
      if (piece.kind === 'tag') {
        nodes.push({
          ...piece,
          runProperties: propertiesOf(run, 'w:rPr'),
          paragraphProperties: paragraph.properties,
        })
        current = undefined
        continue
      }
      if (!current) nodes.push((current = { ...run, children: childrenNamed(run, 'w:rPr') }))
      current.children.push(piece)
    }
  }
  return nodes
}

const withoutTags = (element: TemplateElement): TemplateElement => ({
  ...element,
  children: element.children.filter((child) => !isTag(child)),
})

const isContentsEntry = ({ name, attributes }: Element) =>
  name === 'w:hyperlink' && /^(_Toc|__RefHeading)/.test(attributes['w:anchor'] ?? '')

/** A copy in which each tag is a node of its own. */
export function withTags(element: Element, outer?: Paragraph): TemplateElement {
  const paragraph =
    element.name === 'w:p'
      ? { pieces: piecesOf(element), properties: propertiesOf(element, 'w:pPr') }
      : outer
  const children = element.children.flatMap((child): TemplateNode[] => {
    if (typeof child === 'string') return [child]
    // A word processor's table of contents quotes the headings, tags and all, until it is updated.
    if (isContentsEntry(child)) return [withoutTags(withTags(child, paragraph))]
    return paragraph && child.name === 'w:r'
      ? splitRun(child, paragraph)
      : [withTags(child, paragraph)]
  })
  // Word wants these ids to be unique, which they would not be in a loop.
  const attributes = Object.entries(element.attributes).filter(
    ([name]) => !/^w14:(para|text)Id$/.test(name),
  )
  return { ...element, attributes: Object.fromEntries(attributes), children }
}
