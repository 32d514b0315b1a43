// Checks a part's tags, and works out what each loop or condition covers.
import { invalid } from '../../../../platform/errors.ts'
import { withTags } from './find-tags.ts'
import { bind, isBlock, namesIn, REPORT_SHAPE, type Shape } from './tags.ts'
import {
  isElement,
  isTag,
  tagsIn,
  textIn,
  written,
  type Section,
  type Tag,
  type TemplateElement,
  type TemplateNode,
} from './template-nodes.ts'
import type { Element } from './xml.ts'

const DEEPEST_SECTIONS = 20
const INVISIBLE = /^w:(pPr|rPr|proofErr|bookmarkStart|bookmarkEnd|lastRenderedPageBreak)$/

const opens = ({ sign }: Tag) => sign !== '' && sign !== '/'
const isBlockTag = ({ sign, binding }: Tag) =>
  sign === '' && binding !== undefined && isBlock(binding.shape)

/** What a `#` section makes the innermost scope. */
export const scopeOf = ({ sign, binding }: Tag): Shape | undefined =>
  sign === '#' && binding
    ? (binding.shape.item ?? (binding.shape.fields && binding.shape))
    : undefined

function requireShowable(tag: Tag, shape: Shape) {
  if (shape.item?.fields)
    throw invalid('The tag {tag} is a list. Repeat over it with {loop}.', {
      tag: written(tag),
      loop: `{{#${tag.name}}}…{{/${tag.name}}}`,
    })
  if (shape.fields)
    throw invalid('The tag {tag} is unknown. Did you mean {nearest}?', {
      tag: written(tag),
      nearest: `{{${tag.name === '.' ? '' : `${tag.name}.`}${namesIn(shape)[0] ?? 'Name'}}}`,
    })
}

const neverClosed = (tag: Tag) =>
  invalid('The tag {tag} is never closed. Add {end} where it should end.', {
    tag: written(tag),
    end: `{{/${tag.name}}}`,
  })

function pairAndBind(tags: Tag[]) {
  const open: Tag[] = []
  for (const tag of tags) {
    if (tag.sign === '/') {
      const start = open.pop()
      if (start && start.name !== tag.name) {
        throw open.some(({ name }) => name === tag.name)
          ? neverClosed(start)
          : invalid('The tag {tag} closes nothing. Did you mean {nearest}?', {
              tag: written(tag),
              nearest: `{{/${start.name}}}`,
            })
      }
      if (!start) throw invalid('The tag {tag} closes nothing.', { tag: written(tag) })
      start.partner = tag
      tag.partner = start
      continue
    }
    const scopes = open.flatMap((owner) => {
      const shape = scopeOf(owner)
      return shape ? [{ owner, shape }] : []
    })
    tag.binding = bind(tag.name, [{ owner: REPORT_SHAPE, shape: REPORT_SHAPE }, ...scopes])
    if (!opens(tag)) requireShowable(tag, tag.binding.shape)
    else if (open.push(tag) > DEEPEST_SECTIONS)
      throw invalid('The tag {tag} is nested too deeply.', { tag: written(tag) })
  }
  const unclosed = open.at(-1)
  if (unclosed) throw neverClosed(unclosed)
}

function isBlank(node: TemplateNode): boolean {
  if (typeof node === 'string') return node.trim() === ''
  if (!isElement(node)) return false
  if (node.name === 'w:t') return textIn(node).trim() === ''
  return INVISIBLE.test(node.name) || (node.name === 'w:r' && node.children.every(isBlank))
}

/** The tags that a paragraph starts and ends with, which are about whole paragraphs. */
function edgeTags(content: TemplateNode[]) {
  const staying = new Set(
    content.filter((node) => !isTag(node) || (node.sign === '' && !isBlockTag(node))),
  )
  for (const node of content) if (!isTag(node)) for (const inner of tagsIn(node)) staying.add(inner)
  for (;;) {
    const first = content.findIndex((node) => staying.has(node))
    const last = content.findLastIndex((node) => staying.has(node))
    if (first === -1) return { leading: content.filter(isTag), trailing: [], isAll: true }
    for (const node of content.slice(first, last)) staying.add(node)
    const [leading, trailing] = [
      content.slice(0, first).filter(isTag),
      content.slice(last + 1).filter(isTag),
    ]
    const held = [...leading, ...trailing].find(({ partner }) => partner && staying.has(partner))
    if (!held) return { leading, trailing, isAll: false }
    staying.add(held)
  }
}

const endsPageSection = ({ children }: TemplateElement) =>
  children.some(
    (child) =>
      isElement(child, 'w:pPr') && child.children.some((inner) => isElement(inner, 'w:sectPr')),
  )

/** Moves the edge tags out of each paragraph, and drops a paragraph that held nothing else. */
function liftTags(node: TemplateNode): TemplateNode[] {
  if (!isElement(node)) return [node]
  node.children = node.children.flatMap(liftTags)
  if (node.name !== 'w:p' || !node.children.some(isTag)) return [node]

  const { leading, trailing, isAll } = edgeTags(node.children.filter((child) => !isBlank(child)))
  const lifted = new Set<TemplateNode>([...leading, ...trailing])
  node.children = node.children.filter((child) => !lifted.has(child))
  return isAll && !endsPageSection(node) ? leading : [...leading, node, ...trailing]
}

function requireBlocksLifted(node: TemplateNode, isInParagraph: boolean) {
  if (typeof node === 'string') return
  if (isTag(node)) {
    if (isInParagraph && isBlockTag(node))
      throw invalid('The tag {tag} needs a paragraph of its own.', { tag: written(node) })
    return
  }
  const isInside = isElement(node, 'w:p') || (isInParagraph && !isElement(node, 'w:txbxContent'))
  for (const child of node.children) requireBlocksLifted(child, isInside)
}

type Holder = TemplateElement | Section

function holdersOf(tag: Tag, node: TemplateNode): Holder[] | undefined {
  if (node === tag) return []
  if (typeof node === 'string' || isTag(node)) return undefined
  for (const child of node.children) {
    const inner = holdersOf(tag, child)
    if (inner) return [node, ...inner]
  }
  return undefined
}

/** A section covers the smallest stretch that holds both its ends, and whole rows once it leaves a cell. */
function wrapSection(root: TemplateElement, start: Tag, end: Tag) {
  const [toStart, toEnd] = [holdersOf(start, root) ?? [], holdersOf(end, root) ?? []]
  let depth = toStart.findLastIndex((holder, index) => holder === toEnd[index])
  if (isElement(toStart[depth], 'w:tr')) depth--
  const [parent, first = start, last = end] = [toStart[depth], toStart[depth + 1], toEnd[depth + 1]]
  if (!parent || first.kind === 'section' || last.kind === 'section')
    throw invalid('The tag {tag} needs a paragraph of its own.', { tag: written(start) })

  const from = parent.children.indexOf(first)
  const section: Section = { kind: 'section', tag: start, children: [] }
  section.children = parent.children.splice(from, parent.children.indexOf(last) - from + 1, section)
}

export function compilePart(part: Element): TemplateElement {
  const root = withTags(part)
  const tags = tagsIn(root)
  pairAndBind(tags)
  liftTags(root)
  requireBlocksLifted(root, false)
  for (const tag of tags) if (opens(tag) && tag.partner) wrapSection(root, tag, tag.partner)
  return root
}
