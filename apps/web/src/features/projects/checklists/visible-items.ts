import type { ChecklistItem } from '@drydock/contracts'

/** The items in a state, with their parents, less those inside a folded one. */
export function visibleItems(
  items: ChecklistItem[],
  state: string,
  isFolded: (item: ChecklistItem) => boolean,
): ChecklistItem[] {
  // Children follow their parents, so going backwards meets them first.
  const matching = new Set<string | null>()
  for (const item of items.toReversed()) {
    const matches = item.hasChildren
      ? matching.has(item.uuid)
      : state === 'all' || item.state === state
    if (matches) matching.add(item.uuid).add(item.parentID)
  }
  const open = new Set<string | null>([null])
  return items.filter((item) => {
    const isShown = matching.has(item.uuid) && open.has(item.parentID)
    if (isShown && !isFolded(item)) open.add(item.uuid)
    return isShown
  })
}
