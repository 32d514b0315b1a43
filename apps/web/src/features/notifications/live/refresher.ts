import type { Hint } from '@drydock/contracts'
import type { QueryKey } from '@tanstack/react-query'
import { queryClient } from '../../../lib/api/query-client.ts'

const NOTIFICATION_QUERIES: unknown[] = ['listNotifications', 'countUnreadNotifications']

/** However busy a project is, a screen loads again no more often than this. */
const PAUSE_MS = 500

type QueryInput = { params?: { projectID?: string } } | null | undefined

function concerns(hint: Hint, [name, input]: QueryKey): boolean {
  if (hint.changed === 'everything') return true
  if (hint.changed === 'notifications') return NOTIFICATION_QUERIES.includes(name)
  const projectId = (input as QueryInput)?.params?.projectID
  return projectId === undefined || projectId === hint.projectID
}

async function refresh(hints: Hint[]) {
  const predicate = ({ queryKey }: { queryKey: QueryKey }) =>
    hints.some((hint) => concerns(hint, queryKey))
  await queryClient.invalidateQueries({ predicate, refetchType: 'none' })
  // A hidden tab loads the rest when it is next looked at.
  await queryClient.refetchQueries({
    type: 'active',
    predicate: (query) =>
      predicate(query) && (!document.hidden || NOTIFICATION_QUERIES.includes(query.queryKey[0])),
  })
}

/** Gives the function that loads again what a hint concerns. Hints that come meanwhile are merged. */
export function createRefresher() {
  const pending: Hint[] = []
  let isBusy = false

  async function work() {
    isBusy = true
    while (pending.length > 0) {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
      await Promise.allSettled([refresh(pending.splice(0)), pause])
    }
    isBusy = false
  }

  return (hint: Hint) => {
    pending.push(hint)
    if (!isBusy) void work()
  }
}
