import { JIRA_LIMITS } from '@drydock/contracts'
import { markdownParser, type MarkdownNode } from '@drydock/contracts/markdown'
import { codeBlock, cutText, link, literal } from './wiki.ts'

/** The name of each attached image in Jira, by the id of its file. */
export type ImageNames = ReadonlyMap<string, string>

const parse = markdownParser()

const MARKS: Record<string, string> = { strong_open: '*', em_open: '_', s_open: '-' }

const isList = ({ token }: MarkdownNode) => token.type.endsWith('_list_open')

export function markdownToWiki(markdown: string, images: ImageNames = new Map()): string {
  function image({ token, children }: MarkdownNode): string {
    const address = token.attrGet('src') ?? ''
    const name = images.get(/\/files\/([0-9a-f-]{36})/.exec(address)?.[1] ?? '')
    // An image from elsewhere becomes a link, so that reading the task fetches nothing.
    return name ? `!${name}!` : link(inline(children), address)
  }

  function span(node: MarkdownNode): string {
    const { token, children } = node
    switch (token.type) {
      case 'text':
      case 'text_special':
        return literal(token.content)
      case 'code_inline':
        return `{{${literal(token.content)}}}`
      case 'link_open':
        return link(inline(children), token.attrGet('href') ?? '')
      case 'image':
        return image(node)
      case 'softbreak':
      case 'hardbreak':
        return '\n'
      default: {
        const mark = MARKS[token.type] ?? ''
        return mark + inline(children) + mark
      }
    }
  }

  const inline = (nodes: MarkdownNode[]) => nodes.map(span).join('')

  function list({ token, children: items }: MarkdownNode, outer = ''): string {
    const marks = outer + (token.type === 'ordered_list_open' ? '#' : '*')
    const lines = items.map(({ children }) => {
      const parts = children.map((node) => (isList(node) ? list(node, marks) : block(node)))
      const text = parts
        .join('\n')
        .replace(/^\\\[ \\\]/, '☐')
        .replace(/^\\\[x\\\]/i, '☑')
      return `${marks} ${text}`
    })
    return lines.join('\n')
  }

  function row({ children: cells }: MarkdownNode): string {
    const bar = cells[0]?.token.type === 'th_open' ? '||' : '|'
    return bar + cells.map(({ children }) => inline(children) || ' ').join(bar) + bar
  }

  function block(node: MarkdownNode, isQuoted = false): string {
    const { token, children } = node
    if (isList(node)) return list(node)
    switch (token.type) {
      case 'heading_open':
        // Headings rank below the heading of their section.
        return `h${Math.min(Number(token.tag.slice(1)) + 2, 6)}. ${inline(children)}`
      case 'fence':
      case 'code_block':
        return codeBlock(token.content.replace(/\n$/, ''), token.info.trim().toLowerCase())
      case 'blockquote_open':
        // Quotes do not nest in Jira.
        return isQuoted ? blocks(children, true) : `{quote}\n${blocks(children, true)}\n{quote}`
      case 'table_open':
        return children.flatMap((part) => part.children.map(row)).join('\n')
      case 'hr':
        return '----'
      default:
        return inline(children)
    }
  }

  const blocks = (nodes: MarkdownNode[], isQuoted = false) =>
    nodes.map((node) => block(node, isQuoted)).join('\n\n')

  // More than this could never be sent.
  const source = cutText(markdown, 2 * JIRA_LIMITS.body)
  try {
    return blocks(parse(source))
  } catch (error) {
    // This happens when emphasis is nested thousands deep.
    if (error instanceof RangeError) return codeBlock(source)
    throw error
  }
}
