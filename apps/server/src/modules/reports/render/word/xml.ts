import { LIMITS } from '@drydock/contracts'
import { SaxesParser } from 'saxes'
import { AppError, errorMessage, invalid, tooLarge } from '../../../../platform/errors.ts'
import { escape } from '../escape.ts'

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
export const WORD_NAMESPACE = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main'
export const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

/** `Extra` is what else may stand among the children. */
export interface Element<Extra = never> {
  kind: 'element'
  name: string
  attributes: Record<string, string>
  children: (Element<Extra> | string | Extra)[]
}

export function parseXml(text: string, part: string): Element {
  const top: Element = { kind: 'element', name: '', attributes: {}, children: [] }
  const open = [top]
  let count = 0
  const parser = new SaxesParser()
  const addText = (content: string) => void open.at(-1)?.children.push(content)
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('closetag', () => void open.pop())
  parser.on('opentag', ({ name, attributes }) => {
    const element: Element = { kind: 'element', name, attributes, children: [] }
    open.at(-1)?.children.push(element)
    if (open.push(element) > LIMITS.nesting) throw new Error('it is nested too deeply')
    if (++count > LIMITS.templateElements)
      throw tooLarge('The template has more than {most, number} XML elements in {part}.', {
        most: LIMITS.templateElements,
        part,
      })
  })
  try {
    parser.write(text).close()
    const root = top.children.find((child) => typeof child !== 'string')
    if (!root) throw new Error('it is empty')
    return root
  } catch (error) {
    if (error instanceof AppError) throw error
    throw invalid('The document is damaged in {part}: {reason}', {
      part,
      reason: errorMessage(error),
    })
  }
}

export const childrenNamed = (element: Element, name: string) =>
  element.children.filter(
    (child): child is Element => typeof child !== 'string' && child.name === name,
  )

export function findAll(element: Element, name: string): Element[] {
  return element.children.flatMap((child) =>
    typeof child === 'string' ? [] : child.name === name ? [child] : findAll(child, name),
  )
}

export function wrap(name: string, attributes: Record<string, string>, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`)
  return content
    ? `<${name}${written.join('')}>${content}</${name}>`
    : `<${name}${written.join('')}/>`
}

export const toXml = (node: Element | string): string =>
  typeof node === 'string'
    ? escape(node)
    : wrap(node.name, node.attributes, node.children.map(toXml).join(''))
