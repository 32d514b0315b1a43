import type { Binding } from './tags.ts'
import type { Element } from './xml.ts'

/** `#` repeats, `?` shows if there is a value, `^` shows if there is none, and `/` ends any of them. */
export type Sign = '' | '#' | '?' | '^' | '/'

export interface Tag {
  kind: 'tag'
  sign: Sign
  name: string
  /** The formatting of the run and the paragraph that it stood in. */
  runProperties: Element[]
  paragraphProperties: Element[]
  binding?: Binding
  /** The other end of a section. */
  partner?: Tag
}

export interface Section {
  kind: 'section'
  tag: Tag
  children: TemplateNode[]
}

export type TemplateElement = Element<Tag | Section>
export type TemplateNode = TemplateElement | Tag | Section | string

export const isTag = (node: TemplateNode): node is Tag =>
  typeof node !== 'string' && node.kind === 'tag'

export const isElement = (node: TemplateNode | undefined, name?: string): node is TemplateElement =>
  typeof node === 'object' && node.kind === 'element' && (name === undefined || node.name === name)

export const written = ({ sign, name }: Tag) => `{{${sign}${name}}}`

/** In the order of the document. */
export const tagsIn = (node: TemplateNode): Tag[] =>
  typeof node === 'string' ? [] : isTag(node) ? [node] : node.children.flatMap(tagsIn)

export const textIn = (node: TemplateNode): string =>
  typeof node === 'string' ? node : isTag(node) ? '' : node.children.map(textIn).join('')
