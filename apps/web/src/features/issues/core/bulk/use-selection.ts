import type { Reply } from '@drydock/contracts'
import { useState } from 'react'
import type { ListView } from '../list/use-list-view.ts'

interface Picked {
  /** The filter that these were picked under. A new one starts afresh. */
  filterKey: string
  ids: ReadonlySet<string>
  isAllMatching?: boolean
  /** Where a Shift-click's range starts. */
  anchor?: string
}

/** The rows that are ticked, across pages, or all that match the filter. */
export function useSelection(
  view: ListView,
  page: Reply<'filterIssues'> | undefined,
  isEnabled: boolean,
) {
  const filterKey = JSON.stringify({ ...view.filter, sort: undefined })
  const [picked, setPicked] = useState<Picked>({ filterKey, ids: new Set() })
  const pick = (ids: Iterable<string>, more?: Partial<Picked>) =>
    setPicked({ filterKey, ids: new Set(ids), ...more })
  if (picked.filterKey !== filterKey) pick([])

  const { isAllMatching = false, anchor } = picked
  const total = page?.total ?? 0
  const pageIds = page?.items.map(({ id }) => id) ?? []
  const ids = isAllMatching ? pageIds : [...picked.ids]
  const has = (id: string) => isAllMatching || picked.ids.has(id)
  const hasPage = pageIds.length > 0 && pageIds.every(has)

  function set(changed: string[], isOn: boolean, more?: Partial<Picked>) {
    if (isEnabled)
      pick(isOn ? [...ids, ...changed] : ids.filter((id) => !changed.includes(id)), more)
  }

  return {
    total,
    count: isAllMatching ? total : ids.length,
    has,
    hasPage,
    toggle(id: string, asRange = false) {
      const to = pageIds.indexOf(id)
      const from = asRange && anchor && pageIds.includes(anchor) ? pageIds.indexOf(anchor) : to
      set(pageIds.slice(Math.min(from, to), Math.max(from, to) + 1), !has(id), { anchor: id })
    },
    togglePage: () => set(pageIds, !hasPage),
    selectAllMatching: () => pick([], { isAllMatching: true }),
    clear: () => pick([]),
    /** As the API takes it. The count makes it refuse if more match by then than the user was shown. */
    body: isAllMatching ? { filter: view.filter, expectedCount: total } : { issues: ids },
  }
}

export type Selection = ReturnType<typeof useSelection>
