import { CHECKLIST_LIMITS } from '@drydock/contracts'
import { invalid } from '../../../platform/errors.ts'
import { storable } from '../../../platform/storable.ts'

/** A checklist's item before it is stored. */
export interface OutlineItem {
  title: string
  description: string
  done: boolean
  children: OutlineItem[]
}

export const outlineItem = (
  title: string,
  description = '',
  children: OutlineItem[] = [],
): OutlineItem => ({
  title: title.replace(/\s+/g, ' ').trim(),
  description: description.trim(),
  done: false,
  children,
})

export function checkSize(items: number, depth: number) {
  if (items > CHECKLIST_LIMITS.items)
    throw invalid('A checklist has at most {max, number} items.', { max: CHECKLIST_LIMITS.items })
  if (depth >= CHECKLIST_LIMITS.depth)
    throw invalid('A checklist is at most {max} levels deep.', { max: CHECKLIST_LIMITS.depth })
}

/** JSON and YAML can spell out characters that a text file cannot hold. */
export const cleaned = (text: string) => storable(text).trim()

export function checkOutline(outline: OutlineItem[]) {
  let count = 0
  function check({ title, description, children }: OutlineItem, depth: number) {
    checkSize(++count, depth)
    if (title.length > CHECKLIST_LIMITS.title || description.length > CHECKLIST_LIMITS.text) {
      throw invalid(
        'The item "{start}…" is too long: a title has at most {title} characters, and its text {text, number}.',
        {
          start: cleaned(title.slice(0, 40)),
          title: CHECKLIST_LIMITS.title,
          text: CHECKLIST_LIMITS.text,
        },
      )
    }
    for (const child of children) check(child, depth + 1)
  }
  for (const item of outline) check(item, 0)
}
