import { memo } from 'react'
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { CodeBlock } from './CodeBlock.tsx'
import classes from './Markdown.module.css'

type Node = NonNullable<ExtraProps['node']>['children'][number]

const textOf = (node: Node): string =>
  'children' in node ? node.children.map(textOf).join('') : node.value

const NEW_TAB = { target: '_blank', rel: 'noopener noreferrer' }

const components: Components = {
  // react-markdown has already emptied an address with an unsafe scheme.
  a: ({ href, children }) =>
    href ? (
      <a href={href} {...NEW_TAB}>
        {children}
      </a>
    ) : (
      children
    ),
  // Loading a picture would tell its host who is reading the issue, so it becomes a link.
  img: ({ src, alt }) =>
    src ? (
      <a href={src} {...NEW_TAB}>
        {alt || src}
      </a>
    ) : (
      alt
    ),
  pre: ({ node, children }) => (
    <CodeBlock code={node ? textOf(node).replace(/\n$/, '') : ''}>{children}</CodeBlock>
  ),
  // The text stands under the page's own headings.
  h1: 'h4',
  h2: 'h4',
  h3: 'h5',
  h4: 'h5',
}

/** Users' Markdown. HTML in it is shown as text. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  return (
    <div className={classes.prose} dir="auto">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  )
})
