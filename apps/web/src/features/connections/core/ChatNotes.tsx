import { SOURCE_TYPE, type Issue, type Message } from '@drydock/contracts'
import { Badge, Group, Text } from '@mantine/core'
import { Cable } from 'lucide-react'
import { t } from '../../../lib/i18n/i18n.ts'
import { DeliveryLabel } from './Health.tsx'

/** Shows which side wrote a message and, for this side's own messages, the delivery status. */
export function MessageSideBadge({
  message: { sourceType, authorID, status },
}: {
  message: Message
}) {
  if (!sourceType) return null
  const isOwn = authorID !== null
  return (
    <>
      <Badge size="sm" variant={isOwn ? 'default' : 'light'} tt="none" fw={500} flex="none">
        {sourceType === SOURCE_TYPE.testers ? t('Testers') : t('Customer')}
      </Badge>
      {isOwn && (
        <Text span size="xs" flex="none">
          <DeliveryLabel
            status={status === 'delivered' || status === 'failed' ? status : 'queued'}
          />
        </Text>
      )}
    </>
  )
}

export function ReadersNote({ issue: { sharing }, internal }: { issue: Issue; internal: boolean }) {
  if (!sharing || sharing.ended) return null
  const readers = sharing.received
    ? t('The testers will read this.')
    : t('The customer will read this.')
  return (
    <Group gap={6} wrap="nowrap" c="dimmed" aria-live="polite">
      <Cable size={13} />
      <Text size="xs">{internal ? t('An internal note stays on this side.') : readers}</Text>
    </Group>
  )
}
