import { DEFAULT_PAGE_SIZE, type ProjectChannel } from '@drydock/contracts'
import { Pagination, Stack, Text } from '@mantine/core'
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query'
import { RotateCw } from 'lucide-react'
import { useState } from 'react'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Row, RowAction, RowList } from '../../../ui/RowList.tsx'
import { DeliveryFacts } from './DeliveryFacts.tsx'

const POLL_MS = 10_000

interface DeliveriesDialogProps {
  projectID: string
  channel: ProjectChannel
  onClose: () => void
}

export function DeliveriesDialog({ projectID, channel, onClose }: DeliveriesDialogProps) {
  const params = { projectID, channelID: channel.id }
  const [page, setPage] = useState(1)
  const query = useQuery({
    ...apiQuery('listChannelDeliveries', {
      params,
      query: { offset: (page - 1) * DEFAULT_PAGE_SIZE },
    }),
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
    staleTime: 0,
  })
  const resend = useMutation({
    mutationFn: (deliveryID: string) =>
      api.resendChannelDelivery({ params: { ...params, deliveryID } }),
  })
  const title = t('Deliveries to {name}', { name: channel.name })

  return (
    <Dialog title={title} size={640} onClose={onClose}>
      <Loaded query={query} failure={t('Failed loading the deliveries')}>
        {({ items, total }) => (
          <Stack>
            {total === 0 && <Text size="sm">{t('Nothing has been sent lately.')}</Text>}
            {total > 0 && (
              <RowList label={title}>
                {items.map((delivery) => (
                  <Row
                    key={delivery.id}
                    actions={
                      <RowAction
                        icon={RotateCw}
                        label={t('Send again')}
                        disabled={resend.isPending}
                        onClick={() => resend.mutate(delivery.id)}
                      />
                    }
                  >
                    <DeliveryFacts delivery={delivery} />
                  </Row>
                ))}
              </RowList>
            )}
            <Pagination
              size="sm"
              withControls={false}
              hideWithOnePage
              total={Math.ceil(total / DEFAULT_PAGE_SIZE)}
              value={page}
              onChange={setPage}
            />
            <Text size="xs" c="dimmed">
              {t('Deliveries are retried for three days, and listed for 30.')}
            </Text>
          </Stack>
        )}
      </Loaded>
    </Dialog>
  )
}
