import { Fragment } from 'react'
import { CodeBlock } from './CodeBlock.tsx'

/** A request or a response, exactly as it was sent, with its first line and header names marked. */
export function HttpMessage({ text }: { text: string }) {
  const [head = ''] = text.split(/\r?\n\r?\n/, 1)
  const [startLine, ...headers] = head.split('\n')
  return (
    <CodeBlock code={text}>
      <code>
        <b>{startLine}</b>
        {headers.map((line, index) => {
          const nameLength = line.indexOf(':') + 1
          return (
            <Fragment key={index}>
              {'\n'}
              <span className="hljs-attribute">{line.slice(0, nameLength)}</span>
              {line.slice(nameLength)}
            </Fragment>
          )
        })}
        {text.slice(head.length)}
      </code>
    </CodeBlock>
  )
}
