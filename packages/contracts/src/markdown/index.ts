export { markdownParser, type MarkdownNode } from './parser.ts'
export { isWebLink, parseMarkdown } from './tree.ts'
