import type { Reply } from '@drydock/contracts'
import { useQueryClient } from '@tanstack/react-query'
import { useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { showError } from '../../../../lib/api/errors.ts'
import { useShortcuts } from '../../../../lib/use-shortcuts.ts'
import type { issuePageQuery } from '../queries.ts'
import type { ListView } from './use-list-view.ts'

export interface Stepping {
  previous: (() => void) | undefined
  next: (() => void) | undefined
  /** Missing at the end of a page. */
  nextId: string | undefined
}

/** Moves from issue to issue, across pages too, by the arrow keys or the panel's buttons. */
export function useIssueStepping(
  view: ListView,
  page: Reply<'filterProjectIssues'> | undefined,
  openId: string | undefined,
  pageQuery: (page: number) => ReturnType<typeof issuePageQuery>,
): Stepping {
  const navigate = useNavigate()
  const queryClient = useQueryClient()
  const items = page?.items ?? []
  const index = items.findIndex(({ id }) => id === openId)

  // A triaged issue may drop out of the filter. The next one is then the one that took its place.
  const [lastSeen, setLastSeen] = useState({ openId, index })
  if (index !== -1 && (index !== lastSeen.index || openId !== lastSeen.openId))
    setLastSeen({ openId, index })
  const vacated = openId && lastSeen.openId === openId ? Math.max(0, lastSeen.index) : 0
  const nextId = items[index === -1 ? vacated : index + 1]?.id
  const previousId = items[(index === -1 ? vacated : index) - 1]?.id

  const open = (id: string | undefined) => (id ? () => void navigate(view.linkTo(id)) : undefined)
  const turnTo = (number: number, position: 0 | -1) => () => {
    queryClient
      .fetchQuery(pageQuery(number))
      .then((turned) => navigate(view.linkTo(turned.items.at(position)?.id, number)))
      .catch(showError)
  }
  const next = open(nextId) ?? (page?.hasNext ? turnTo(view.page + 1, 0) : undefined)
  const previous = open(previousId) ?? (view.page > 1 ? turnTo(view.page - 1, -1) : undefined)
  const close = () => (view.isChatOpen ? view.setChatOpen(false) : void navigate(view.linkTo()))

  useShortcuts({
    ArrowDown: next,
    ArrowRight: next,
    ArrowUp: previous,
    ArrowLeft: previous,
    Home: open(items[0]?.id),
    End: open(items.at(-1)?.id),
    Escape: openId ? close : undefined,
  })
  return { previous, next, nextId }
}
