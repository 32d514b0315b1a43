// Reads Markdown with the web app's parser, so that a report shows what its author saw.
import type { Definition, Nodes, Root, RootContent } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'

const OPTIONS = { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }
const DEEPEST_NESTING = 40
const HOLDS_BLOCKS = new Set(['root', 'blockquote', 'listItem', 'footnoteDefinition'])

export const isWebLink = (url: string) =>
  /^(https?:\/\/|mailto:)\S+$/i.test(url) && URL.canParse(url)

const plainParagraph = (value: string): RootContent => ({
  type: 'paragraph',
  children: [{ type: 'text', value }],
})

function descendants(node: Nodes, depth = 0): Nodes[] {
  if (depth > DEEPEST_NESTING) throw new RangeError('Markdown is nested too deeply')
  const children: Nodes[] = 'children' in node ? node.children : []
  return [node, ...children.flatMap((child) => descendants(child, depth + 1))]
}

function simplified(
  node: RootContent,
  parent: Nodes,
  definitions: Map<string, Definition>,
): RootContent {
  const urlOf = (identifier: string) => definitions.get(identifier)?.url ?? ''
  switch (node.type) {
    case 'html':
      return HOLDS_BLOCKS.has(parent.type)
        ? plainParagraph(node.value)
        : { type: 'text', value: node.value }
    case 'linkReference':
      return { type: 'link', url: urlOf(node.identifier), children: node.children }
    case 'imageReference':
      return { type: 'image', url: urlOf(node.identifier), alt: node.alt }
    case 'footnoteReference':
      return { type: 'text', value: `[${node.identifier}]` }
    case 'footnoteDefinition':
      return {
        type: 'blockquote',
        children: [
          { type: 'paragraph', children: [{ type: 'text', value: `[${node.identifier}]` }] },
          ...node.children,
        ],
      }
    default:
      return node
  }
}

/** HTML becomes text, references are resolved, and the highest heading gets the level `topHeading`. */
export function parseMarkdown(text: string, topHeading: number): Root {
  try {
    const root = fromMarkdown(text, OPTIONS)
    const nodes = descendants(root)
    const definitions = new Map(
      nodes.filter((node) => node.type === 'definition').map((node) => [node.identifier, node]),
    )
    const headings = nodes.filter((node) => node.type === 'heading')
    const shift = topHeading - headings.reduce((least, { depth }) => Math.min(least, depth), 6)
    for (const heading of headings)
      heading.depth = Math.min(6, heading.depth + shift) as typeof heading.depth

    // Children first, since a replaced node hands its children on.
    for (const parent of nodes.toReversed()) {
      if (!('children' in parent)) continue
      const children: RootContent[] = parent.children
      children.forEach((child, index) => (children[index] = simplified(child, parent, definitions)))
    }
    return root
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    return { type: 'root', children: [{ type: 'code', value: text }] }
  }
}
