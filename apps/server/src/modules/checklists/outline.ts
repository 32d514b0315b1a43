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
