// Writes a compiled part with a report's values. Values are never read for tags again.
import { ScoreCounts } from '@drydock/contracts'
import { spansOfTexts } from '@drydock/contracts/markdown'
import { escape } from '../escape.ts'
import { bookmarkOf } from '../finding-links.ts'
import { pictureAt } from '../pictures.ts'
import type { Allowance } from './allowance.ts'
import { scopeOf } from './compile.ts'
import { badge, contents, severityChart, type ContentsEntry } from './figures.ts'
import { codeBlock, fromMarkdown } from './from-markdown.ts'
import { HIGHLIGHTED, lookOf, paragraph, run } from './markup.ts'
import type { Shelf } from './shelf.ts'
import { isBlock, REPORT_SHAPE, valueOf, type Shape } from './tags.ts'
import {
  isElement,
  written,
  type Section,
  type Tag,
  type TemplateElement,
  type TemplateNode,
} from './template-nodes.ts'
import { caption, drawing, link, type Writer } from './writer.ts'
import { toXml, wrap } from './xml.ts'

/** Stands for the contents until all headings are known. Escaped text cannot hold it. */
export const CONTENTS = '<contents/>'
const ENDS_WITH_PARAGRAPH = new Set([
  'w:tc',
  'w:hdr',
  'w:ftr',
  'w:txbxContent',
  'w:footnote',
  'w:endnote',
])
const CELL_MARGINS = 220
const LISTED_LEVELS = 2

const hasValue = (value: unknown) =>
  Array.isArray(value)
    ? value.length > 0
    : Boolean(typeof value === 'string' ? value.trim() : value)

/** An attribute of one of an element's properties, such as a cell's width. */
function propertyOf(element: TemplateElement, name: string, attribute: string) {
  const properties = element.children.find((child) => isElement(child, `${element.name}Pr`))
  const property = isElement(properties)
    ? properties.children.find((child) => isElement(child, name))
    : undefined
  return isElement(property) ? property.attributes[attribute] : undefined
}

const plainTextOf = (xml: string) =>
  [...xml.matchAll(/<w:t(?: [^>]*)?>([^<]*)|<w:br\/>|<w:tab\/>/g)]
    .map(([, text = ' ']) => text)
    .join('')

function bookmarked(content: string, id: number, name: string) {
  const start = `<w:bookmarkStart w:id="${id}" w:name="${name}"/>`
  return `${content.replace('</w:pPr>', `</w:pPr>${start}`)}<w:bookmarkEnd w:id="${id}"/>`
}

export function fillPart(
  root: TemplateElement,
  pageWriter: Writer,
  allowance: Allowance,
  shelf: Shelf,
): string {
  const { report, debug, styles } = pageWriter
  const values = new Map<object, unknown>([[REPORT_SHAPE, report.data]])
  const entries: ContentsEntry[] = []
  /** The bookmarks that links to findings lead to, each until its finding's first heading has it. */
  const anchors = new Map<unknown, string>(
    report.data.findings.map((finding) => [finding, bookmarkOf(finding)]),
  )
  const loopItems: unknown[] = []
  let headingLevel = 0

  function textOf(value: unknown): string {
    if (Array.isArray(value)) return value.map(textOf).join(', ')
    if (typeof value === 'boolean') return value ? report.data.labels.yes : report.data.labels.no
    if (typeof value === 'number') return value.toLocaleString(report.data.locale)
    return typeof value === 'string' ? value : ''
  }

  /** A request or a response has them in its own loop's item. */
  function highlightsBeside({ binding }: Tag): string[] {
    const beside = binding && valueOf({ ...binding, path: ['highlights'] }, values)
    return Array.isArray(beside) ? beside.map(String) : []
  }

  function fillValue(tag: Tag, shape: Shape, text: string, writer: Writer): string {
    const look = lookOf(tag.runProperties)
    const properties = tag.paragraphProperties
      .filter(({ name }) => name !== 'w:sectPr')
      .map(toXml)
      .join('')
    const place = { writer, properties, look, listDepth: 0 }
    if (shape.shownAs === 'contents') return CONTENTS
    if (shape.shownAs === 'chart') return severityChart(writer)
    if (shape.shownAs === 'caption') return caption(writer, text, look)
    if (text === '') {
      const mark = debug ? run(written(tag), { ...look, ...HIGHLIGHTED }) : ''
      return mark && isBlock(shape) ? paragraph(properties, mark) : mark
    }
    switch (shape.shownAs) {
      case 'text':
        return run(text, look)
      case 'link':
        return link(writer, text, look)
      case 'badge':
        return badge(writer, ScoreCounts.keyof().parse(text), look)
      case 'code':
        return codeBlock(text, place, spansOfTexts(text, highlightsBeside(tag)))
      case 'markdown':
        return fromMarkdown(text, place, headingLevel + 1)
      case 'picture': {
        const picture = pictureAt(text, report)
        return picture ? paragraph(properties, drawing(writer, picture, '')) : ''
      }
    }
  }

  function fillSection({ tag, children }: Section, writer: Writer): string {
    const value = tag.binding && valueOf(tag.binding, values)
    if (hasValue(value) === (tag.sign === '^')) return ''
    if (!scopeOf(tag)) return fillAll(children, writer)
    const items: unknown[] = Array.isArray(value) ? value : [value]
    allowance.takeRepeats(items.length)
    return shelf.join(items, (item) => {
      values.set(tag, item)
      loopItems.push(item)
      const xml = fillAll(children, writer)
      loopItems.pop()
      return xml
    })
  }

  function noteHeading(element: TemplateElement, content: string): string {
    const level = styles.headingLevelOf(propertyOf(element, 'w:pStyle', 'w:val'))
    if (!level) return content
    headingLevel = level
    const finding = loopItems.find((item) => anchors.has(item))
    const anchor = anchors.get(finding)
    anchors.delete(finding)
    const anchored = anchor ? bookmarked(content, pageWriter.nextId(), anchor) : content
    const text = plainTextOf(content)
    if (level > LISTED_LEVELS || !text.trim()) return anchored
    const id = pageWriter.nextId()
    const bookmark = `_Toc${id}`
    entries.push({ level, text, bookmark })
    return bookmarked(anchored, id, bookmark)
  }

  function fillElement(element: TemplateElement, outer: Writer): string {
    const { name, attributes, children } = element
    const isFixedCell = name === 'w:tc' && propertyOf(element, 'w:tcW', 'w:type') === 'dxa'
    const width = isFixedCell ? Number(propertyOf(element, 'w:tcW', 'w:w')) - CELL_MARGINS : 0
    let content = fillAll(
      children,
      width > 0 ? { ...outer, room: { ...outer.room, width } } : outer,
    )

    // Word takes a table without rows, or a cell without a last paragraph, for damage.
    if (name === 'w:tbl' && !content.includes('</w:tr>')) return ''
    if (
      ENDS_WITH_PARAGRAPH.has(name) &&
      !/(<\/w:p>|<w:p( [^>]*)?\/>)\s*$/.test(content.slice(-300))
    )
      content += '<w:p/>'
    if (name === 'w:p') content = noteHeading(element, content)
    const xml = wrap(
      name,
      name === 'wp:docPr' ? { ...attributes, id: String(outer.nextId()) } : attributes,
      content,
    )
    allowance.takeCharacters(xml.length - content.length)
    return xml
  }

  function counted(xml: string): string {
    allowance.takeCharacters(xml.length)
    return xml
  }

  function fill(node: TemplateNode, writer: Writer): string {
    if (typeof node === 'string') return counted(escape(node))
    if (node.kind === 'element') return fillElement(node, writer)
    if (node.kind === 'section') return fillSection(node, writer)
    if (node.sign !== '' || !node.binding) return ''
    const text = textOf(valueOf(node.binding, values))
    return counted(fillValue(node, node.binding.shape, text, writer))
  }

  const fillAll = (nodes: TemplateNode[], writer: Writer) =>
    nodes.map((node) => fill(node, writer)).join('')

  return fill(root, pageWriter).replaceAll(CONTENTS, () => counted(contents(pageWriter, entries)))
}
