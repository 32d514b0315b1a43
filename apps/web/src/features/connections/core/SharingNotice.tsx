import type { Issue, IssueSharing } from '@drydock/contracts'
import { useQuery } from '@tanstack/react-query'
import { Cable, Lock } from 'lucide-react'
import { apiQuery } from '../../../lib/api/api.ts'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'
import { Note } from '../../../ui/Note.tsx'
import { DeliveryLabel } from './Health.tsx'
import { POLL_MS } from './queries.ts'

function explain({ connectionName: name, received, ended }: IssueSharing) {
  if (ended)
    return t(
      'This finding was deleted on the other side of {name}, and is no longer kept in step.',
      { name },
    )
  return received
    ? t(
        'The testers own the text, scores and attachments of this finding, which came through {name}.',
        { name },
      )
    : t('The customer sees this finding, through {name}.', { name })
}

function DeliveryOf({ issueId, sharing }: { issueId: string; sharing: IssueSharing }) {
  const isQueued = sharing.delivery.queued > 0
  const { data } = useQuery({
    ...apiQuery('getDelivery', {
      params: { hawserID: sharing.hawserID },
      query: { entity: issueId },
    }),
    enabled: isQueued,
    gcTime: 0,
    refetchInterval: ({ state }) => state.data?.queued !== 0 && POLL_MS,
  })
  const { status, errorPhrase } = (isQueued && data) || sharing.delivery
  // The customer sees a delivery status only while a change of its own is queued or has failed.
  if (sharing.received && !isQueued && status === 'delivered') return null
  return (
    <span role="status">
      <DeliveryLabel status={status} />
      {errorPhrase && ` · ${translatePhrase(errorPhrase)}`}
    </span>
  )
}

/** Where a finding came from or goes to, and how far its latest change has come. */
export function SharingNotice({ issue: { id, version, sharing } }: { issue: Issue }) {
  if (!sharing) return null
  return (
    <Note icon={sharing.readOnly ? Lock : Cable}>
      {explain(sharing)}{' '}
      {!sharing.ended && <DeliveryOf key={version} issueId={id} sharing={sharing} />}
    </Note>
  )
}
