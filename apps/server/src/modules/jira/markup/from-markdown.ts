import { JIRA_LIMITS } from '@drydock/contracts'
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked'
import { codeBlock, cutText, link, literal, plain } from './wiki.ts'

/** The name of each attached image in Jira, by the id of its file. */
export type ImageNames = ReadonlyMap<string, string>

/** Without extensions, the lexer gives only its own kinds of token. */
const known = (tokens: Token[] = []) => tokens as MarkedToken[]

export function markdownToWiki(markdown: string, images: ImageNames = new Map()): string {
  function image({ href, text }: Tokens.Image): string {
    const name = images.get(/\/files\/([0-9a-f-]{36})/.exec(href)?.[1] ?? '')
    // An image from elsewhere becomes a link, so that reading the task fetches nothing.
    return name ? `!${name}!` : link(plain(text), href)
  }

  function span(token: MarkedToken): string {
    switch (token.type) {
      case 'strong':
        return `*${inline(token.tokens)}*`
      case 'em':
        return `_${inline(token.tokens)}_`
      case 'del':
        return `-${inline(token.tokens)}-`
      case 'codespan':
        return `{{${literal(token.text)}}}`
      case 'link':
        return link(inline(token.tokens), token.href)
      case 'image':
        return image(token)
      case 'br':
        return '\n'
      case 'text':
        return token.tokens ? inline(token.tokens) : plain(token.text)
      case 'escape':
        return plain(token.text)
      default:
        return literal(token.raw)
    }
  }

  const inline = (tokens: Token[]) => known(tokens).map(span).join('')

  function list({ items, ordered }: Tokens.List, outer = ''): string {
    const marks = outer + (ordered ? '#' : '*')
    const lines = items.map(({ tokens, task, checked }) => {
      const parts = known(tokens).map((token) =>
        token.type === 'list' ? list(token, marks) : block(token),
      )
      const box = checked ? '☑ ' : '☐ '
      return `${marks} ${task ? box : ''}${parts.filter(Boolean).join('\n')}`
    })
    return lines.join('\n')
  }

  const row = (cells: Tokens.TableCell[], bar: string) =>
    bar + cells.map(({ tokens }) => inline(tokens) || ' ').join(bar) + bar

  function block(token: MarkedToken, isQuoted = false): string {
    switch (token.type) {
      case 'space':
      case 'def':
        return ''
      case 'heading':
        // Below the heading of its section.
        return `h${Math.min(token.depth + 2, 6)}. ${inline(token.tokens)}`
      case 'paragraph':
        return inline(token.tokens)
      case 'code':
        return codeBlock(token.text, token.lang?.toLowerCase())
      case 'blockquote':
        // Quotes do not nest in Jira.
        return isQuoted
          ? blocks(token.tokens, true)
          : `{quote}\n${blocks(token.tokens, true)}\n{quote}`
      case 'list':
        return list(token)
      case 'table':
        return [row(token.header, '||'), ...token.rows.map((cells) => row(cells, '|'))].join('\n')
      case 'hr':
        return '----'
      default:
        return span(token).trimEnd()
    }
  }

  const blocks = (tokens: Token[], isQuoted = false) =>
    known(tokens)
      .map((token) => block(token, isQuoted))
      .filter(Boolean)
      .join('\n\n')

  // More than this could never be sent, and is slow to parse.
  const source = cutText(markdown, 2 * JIRA_LIMITS.body)
  try {
    return blocks(Lexer.lex(source, { gfm: true }))
  } catch (error) {
    // Quotes or lists that are nested thousands deep.
    if (error instanceof RangeError) return codeBlock(source)
    throw error
  }
}
