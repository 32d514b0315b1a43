import type { Project, Thread } from '@drydock/contracts'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../lib/api.ts'
import { t } from '../../lib/i18n.ts'

/** Deliveries raise no live event, so what waits for one asks again. */
export const WHILE_WAITING_MS = 2_000

export const whileTravelling = (threads: Thread[] = []) =>
  threads
    .flatMap((thread) => [thread, ...thread.children])
    .some(({ sourceType, status }) => sourceType && status === 'sent') && WHILE_WAITING_MS

export const statusQuery = (projectID: string) =>
  apiQuery('getConnectionStatus', { params: { projectID } })

export function useChecklistReadOnlyReason({ id, hawserID }: Project) {
  const { data } = useQuery({ ...statusQuery(id), enabled: hawserID !== null })
  return (checklistId: string) =>
    data?.receivedChecklists.includes(checklistId)
      ? t('The testers own this checklist, so it is read-only here.')
      : undefined
}
