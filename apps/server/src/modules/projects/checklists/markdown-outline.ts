import { CHECKLIST_LIMITS } from '@drydock/contracts'
import { invalid } from '../../../platform/errors.ts'
import { checkSize, outlineItem, type OutlineItem } from './outline.ts'

const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)$/s
const LIST_ITEM = /^([ \t]*)(?:[-*+•]|\d{1,9}[.)])[ \t]+(?:\[([ xX]?)\](?:[ \t]+|$))?(.*)$/s
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/

/** A pattern with a repeated group would overflow the stack on a long line. */
const isRule = (line: string) => /^(---+|\*\*\*+|___+)$/.test(line.replace(/\s+/g, ''))

/** Lists rank below every heading, and among themselves by their indentation. */
const LIST_RANK = 10

interface Open {
  rank: number
  item: OutlineItem
}

function itemOn(line: string): Open | undefined {
  const [, hashes, heading] = HEADING.exec(line) ?? []
  if (hashes && heading) return { rank: hashes.length, item: outlineItem(heading) }
  const [, indent = '', mark, title] = LIST_ITEM.exec(line) ?? []
  if (!title?.trim()) return undefined
  return {
    rank: LIST_RANK + indent.replaceAll('\t', '    ').length,
    item: { ...outlineItem(title), done: mark?.toLowerCase() === 'x' },
  }
}

function linesOf(markdown: string): string[] {
  const max = CHECKLIST_LIMITS.markdownLines
  const lines = markdown.split(/\r\n?|\n/, max + 1)
  if (lines.length > max) throw invalid('A checklist has at most {max, number} lines.', { max })
  return lines
}

/** Headings and list items become items, nested as they are. Other text describes the item before it. */
export function markdownOutline(markdown: string): OutlineItem[] {
  const roots: OutlineItem[] = []
  const open: Open[] = []
  let openFence: string | undefined
  let count = 0

  for (const line of linesOf(markdown)) {
    const fence = FENCE.exec(line)?.[1]
    if (!openFence) openFence = fence
    else if (fence?.startsWith(openFence)) openFence = undefined
    const inFence = openFence !== undefined
    if (!inFence && isRule(line)) continue
    const next = inFence ? undefined : itemOn(line.replaceAll('\u00a0', ' '))
    if (!next) {
      const current = open.at(-1)?.item
      if (current) current.description += `${inFence ? line : line.trim()}\n`
      continue
    }
    while ((open.at(-1)?.rank ?? -1) >= next.rank) open.pop()
    checkSize(++count, open.length)
    const siblings = open.at(-1)?.item.children ?? roots
    siblings.push(next.item)
    open.push(next)
  }
  return roots
}
