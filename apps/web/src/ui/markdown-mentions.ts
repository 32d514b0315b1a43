import { splitAtMentions } from '@drydock/contracts'
import type { ExtraProps } from 'react-markdown'

type Element = NonNullable<ExtraProps['node']>
type Child = Element['children'][number]

function marked(child: Child, logins: string[]): Child[] {
  if (child.type === 'element' && child.tagName !== 'code')
    return [{ ...child, children: child.children.flatMap((inner) => marked(inner, logins)) }]
  if (child.type !== 'text') return [child]
  return splitAtMentions(child.value, logins).map((value, index): Child =>
    index % 2 === 0
      ? { type: 'text', value }
      : { type: 'element', tagName: 'mark', properties: {}, children: [{ type: 'text', value }] },
  )
}

/** A rehype plugin that marks the mentions of these logins. */
export const markMentions = (logins: string[]) => () => (root: Pick<Element, 'children'>) => {
  root.children = root.children.flatMap((child) => marked(child, logins))
}
