import { Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { LicenseCard } from './LicenseCard.tsx'
import { PlanTable } from './PlanTable.tsx'
import { UsageCard } from './UsageCard.tsx'

export function LicensePage() {
  return (
    <Page title={t('License')} narrow>
      <Loaded query={useQuery(apiQuery('getLicense'))} failure={t('Error fetching active license')}>
        {(license) => (
          <Stack>
            <LicenseCard license={license} />
            <UsageCard usage={license.usage} />
            <PlanTable current={license.plan} />
          </Stack>
        )}
      </Loaded>
    </Page>
  )
}
