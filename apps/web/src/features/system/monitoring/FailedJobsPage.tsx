import { Button, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { CircleCheck } from 'lucide-react'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { RowList } from '../../../ui/RowList.tsx'
import { useConfirmedAction } from '../../../ui/use-confirmed-action.ts'
import { JobRow } from './JobRow.tsx'

const SHOWN = 100
const POLL_MS = 3_000

export function FailedJobsPage() {
  const act = useConfirmedAction()
  const query = useQuery({
    ...apiQuery('listFailedJobs', { query: { limit: SHOWN } }),
    refetchInterval: POLL_MS,
  })
  const retryAll = (
    <Button variant="default" onClick={() => act(() => api.retryFailedJobs({ body: {} }))}>
      {t('Retry all')}
    </Button>
  )

  return (
    <Page
      title={t('Failed jobs')}
      description={t('Background work, such as notifications and queued imports, that went wrong.')}
      actions={query.data?.total ? retryAll : undefined}
    >
      <Loaded query={query} failure={t('Failed loading the jobs')}>
        {({ items, total, hasNext }) =>
          total === 0 ? (
            <EmptyState icon={CircleCheck} title={t('No job has failed')} />
          ) : (
            <>
              <RowList label={t('Failed jobs')}>
                {items.map((job) => (
                  <JobRow key={job.id} job={job} />
                ))}
              </RowList>
              {hasNext && (
                <Text size="sm" c="dimmed" mt="sm">
                  {t('The newest {shown, number} of {total, number}', { shown: SHOWN, total })}
                </Text>
              )}
            </>
          )
        }
      </Loaded>
    </Page>
  )
}
