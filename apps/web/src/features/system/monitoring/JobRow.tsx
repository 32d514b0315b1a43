import type { FailedJob } from '@drydock/contracts'
import { Text } from '@mantine/core'
import { RotateCw, Trash2 } from 'lucide-react'
import { api } from '../../../lib/api/api.ts'
import { formatInstant } from '../../../lib/i18n/format.ts'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'
import { Row, RowAction } from '../../../ui/RowList.tsx'
import { Time } from '../../../ui/Time.tsx'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'
import { useConfirmedAction } from '../../../ui/use-confirmed-action.ts'

export function JobRow({ job }: { job: FailedJob }) {
  const act = useConfirmedAction()
  const { name, attempts, nextAttempt } = job
  const body = { ids: [job.id] }
  const discard = () =>
    act(() => api.discardFailedJobs({ body }), {
      title: t('Discard this job?'),
      text: t('Its work will never be done.'),
      consent: t('Discard'),
    })

  const actions = (
    <>
      <RowAction
        icon={RotateCw}
        label={t('Retry {name}', { name })}
        onClick={() => act(() => api.retryFailedJobs({ body }))}
      />
      {!nextAttempt && (
        <RowAction icon={Trash2} label={t('Discard {name}', { name })} onClick={discard} />
      )}
    </>
  )

  return (
    <Row actions={actions}>
      <Text size="sm">
        <b>{name}</b> · {job.projectName && `${job.projectName} · `}
        {nextAttempt ? (
          <ToneLabel tone="warning">
            {t('Next attempt {time}', { time: formatInstant(nextAttempt) })}
          </ToneLabel>
        ) : (
          <ToneLabel tone="bad">{t('Failed')}</ToneLabel>
        )}
      </Text>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {translatePhrase(job.errorPhrase)}
      </Text>
      <Text size="xs" c="dimmed">
        <Time instant={job.created} /> ·{' '}
        {t('{attempts, plural, one {# attempt} other {# attempts}}', { attempts })} ·{' '}
        {job.eventType && `${job.eventType} · `}
        {job.id}
      </Text>
    </Row>
  )
}
