import type { MailQueue } from '@drydock/contracts'
import { Button, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { RotateCw } from 'lucide-react'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { formatInstant } from '../../../lib/i18n/format.ts'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'
import { Loaded, SkeletonRows } from '../../../ui/Loaded.tsx'
import { Row, RowAction, RowList } from '../../../ui/RowList.tsx'
import { Time } from '../../../ui/Time.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'
import { useConfirmedAction } from '../../../ui/use-confirmed-action.ts'

const POLL_MS = 10_000

function MailRow({ mail }: { mail: MailQueue['mails'][number] }) {
  const act = useConfirmedAction()
  const retry = (
    <RowAction
      icon={RotateCw}
      label={t('Retry the mail to {recipient}', { recipient: mail.recipient })}
      onClick={() => act(() => api.retryFailedMail({ body: { ids: [mail.id] } }))}
    />
  )
  return (
    <Row actions={mail.lastError && retry}>
      <Text size="sm">
        {mail.recipient} · <Time instant={mail.created} /> ·{' '}
        {mail.nextAttempt ? (
          <ToneLabel tone="warning">
            {t('Next attempt {time}', { time: formatInstant(mail.nextAttempt) })}
          </ToneLabel>
        ) : (
          <ToneLabel tone="bad">{t('Failed')}</ToneLabel>
        )}
      </Text>
      {mail.lastErrorPhrase && (
        <Text size="xs" c="dimmed">
          {translatePhrase(mail.lastErrorPhrase)}
        </Text>
      )}
    </Row>
  )
}

export function QueueCard() {
  const query = useQuery({ ...apiQuery('getMailQueue'), refetchInterval: POLL_MS })
  const { waiting = 0, failed = 0 } = query.data ?? {}
  const counts = t('{waiting, number} waiting, {failed, number} failed', { waiting, failed })
  const act = useConfirmedAction()
  const retryAll = (
    <Button variant="default" onClick={() => act(() => api.retryFailedMail({ body: {} }))}>
      {t('Retry all')}
    </Button>
  )
  return (
    <TitledCard
      actions={query.data?.mails.some(({ lastError }) => lastError) && retryAll}
      title={t('Outgoing mail')}
      description={waiting + failed > 0 ? counts : undefined}
    >
      <Loaded
        query={query}
        failure={t('Failed loading the mail queue')}
        skeleton={<SkeletonRows rows={2} />}
      >
        {({ mails }) =>
          mails.length === 0 ? (
            <Text size="sm" c="dimmed">
              {t('Nothing is waiting, and nothing has failed.')}
            </Text>
          ) : (
            <RowList label={t('Outgoing mail')}>
              {mails.map((mail) => (
                <MailRow key={mail.id} mail={mail} />
              ))}
            </RowList>
          )
        }
      </Loaded>
    </TitledCard>
  )
}
