import { Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { DownloadButton } from './DownloadButton.tsx'
import { FolderCard } from './FolderCard.tsx'
import { ScheduleCard } from './ScheduleCard.tsx'

const POLL_MS = 3_000

export function BackupsPage() {
  const query = useQuery({ ...apiQuery('getBackups'), refetchInterval: POLL_MS })
  return (
    <Page
      title={t('Backups')}
      description={t(
        'A backup holds all data, unencrypted. It lacks the secret key: keep a copy of that elsewhere.',
      )}
      actions={<DownloadButton />}
      narrow
    >
      <Loaded query={query} failure={t('Failed loading the backups')}>
        {(backups) => (
          <Stack>
            <ScheduleCard schedule={backups.schedule} />
            <FolderCard backups={backups} />
          </Stack>
        )}
      </Loaded>
    </Page>
  )
}
