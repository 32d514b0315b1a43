import type { Project, Thread } from '@drydock/contracts'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../lib/api.ts'

/** Deliveries raise no live event, so what waits for one asks again. */
export const WHILE_WAITING_MS = 2_000

export const whileTravelling = (threads: Thread[] = []) =>
  threads
    .flatMap((thread) => [thread, ...thread.children])
    .some(({ sourceType, status }) => sourceType && status === 'sent') && WHILE_WAITING_MS

export const statusQuery = (projectID: string) =>
  apiQuery('getConnectionStatus', { params: { projectID } })

export const useReceivedChecklists = ({ id, hawserID }: Project) =>
  useQuery({ ...statusQuery(id), enabled: hawserID !== null }).data?.receivedChecklists ?? []
