export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export const distinct = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)]

export function pick<Whole, Key extends keyof Whole>(whole: Whole, keys: readonly Key[]) {
  const picked = {} as Pick<Whole, Key>
  for (const key of keys) picked[key] = whole[key]
  return picked
}

export function* slices<Item>(items: Item[], size: number): Iterable<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size)
}

/** Splits items, in order, into slices that weigh at most `most`. A heavier item gets its own slice. */
export function slicesByWeight<Item>(
  items: Item[],
  most: number,
  weightOf: (item: Item) => number,
) {
  const all: Item[][] = []
  let weight = Infinity
  for (const item of items) {
    weight += weightOf(item)
    if (weight > most) {
      all.push([])
      weight = weightOf(item)
    }
    all.at(-1)?.push(item)
  }
  return all
}
