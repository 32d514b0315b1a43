import { memo } from 'react'
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { t } from '../lib/i18n.ts'
import { isFileUrl } from '../lib/stored-files.ts'
import { useLazyCode } from '../lib/use-lazy-code.ts'
import { CodeBlock } from './CodeBlock.tsx'
import { GalleryImage } from './GalleryImage.tsx'
import { markMentions } from './markdown-mentions.ts'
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
  img({ src, alt }) {
    if (!src) return alt
    if (isFileUrl(src)) return <GalleryImage key={src} src={src} alt={alt || t('Picture')} />
    // Loading a picture from elsewhere would tell its host who is reading the issue.
    return (
      <a href={src} {...NEW_TAB}>
        {alt || src}
      </a>
    )
  },
  pre: ({ node, children }) => (
    <CodeBlock code={node ? textOf(node).replace(/\n$/, '') : ''}>{children}</CodeBlock>
  ),
  // The text stands under the page's own headings.
  h1: 'h4',
  h2: 'h4',
  h3: 'h5',
  h4: 'h5',
}

/** Longer text stays plain, since highlighting it would hold up the page. */
const MAX_HIGHLIGHTED = 50_000
const FENCE_WITH_LANGUAGE = /(```|~~~) *\w/

interface MarkdownProps {
  text: string
  /** The logins whose `@` mentions stand out. */
  mentions?: string[]
}

/** Users' Markdown. HTML in it is shown as text. */
export const Markdown = memo(function Markdown({ text, mentions }: MarkdownProps) {
  const hasCode = text.length <= MAX_HIGHLIGHTED && FENCE_WITH_LANGUAGE.test(text)
  const highlighter = useLazyCode('highlighter', () => import('rehype-highlight'), hasCode)
  const plugins = [
    ...(hasCode && highlighter ? [highlighter.default] : []),
    ...(mentions ? [markMentions(mentions)] : []),
  ]
  return (
    <div className={classes.prose} dir="auto">
      <ReactMarkdown remarkPlugins={[remarkGfm]} rehypePlugins={plugins} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  )
})
