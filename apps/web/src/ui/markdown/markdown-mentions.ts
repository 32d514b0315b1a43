import { splitAtMentions } from '@drydock/contracts'
import type { Element, ElementContent, Root } from 'hast'

function marked(child: ElementContent, logins: string[]): ElementContent[] {
  if (child.type === 'element' && child.tagName !== 'code') markMentions(child, logins)
  if (child.type !== 'text') return [child]
  return splitAtMentions(child.value, logins).map((value, index): ElementContent =>
    index % 2 === 0
      ? { type: 'text', value }
      : { type: 'element', tagName: 'mark', properties: {}, children: [{ type: 'text', value }] },
  )
}

/** Marks the mentions of these logins, outside code. */
export function markMentions(parent: Root | Element, logins: string[]) {
  parent.children = parent.children.flatMap((child) =>
    child.type === 'doctype' ? [] : marked(child, logins),
  )
}
