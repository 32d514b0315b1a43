import type { Nodes } from 'hast'
import { common, createLowlight } from 'lowlight'

const lowlight = createLowlight(common)

/** Colours each code block that names a known language. */
export function highlightCode(node: Nodes) {
  if (!('children' in node)) return
  if (node.type !== 'element' || node.tagName !== 'code') {
    for (const child of node.children) highlightCode(child)
    return
  }
  const language = /^language-(.+)/.exec(String(node.properties.className))?.[1]
  const [code] = node.children
  if (!language || !lowlight.registered(language) || code?.type !== 'text') return
  const { children } = lowlight.highlight(language, code.value)
  node.children = children.filter((child) => child.type !== 'doctype')
}
