import { addDays, DayInput } from '@drydock/contracts'
import { Button, Group } from '@mantine/core'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { SearchX } from 'lucide-react'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useAddressQuery } from '../../../lib/use-address-query.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { AuditFilters } from './AuditFilters.tsx'
import { AuditTable } from './AuditTable.tsx'
import { ExportMenu } from './ExportMenu.tsx'

const PAGE_SIZE = 50

/** The reader's own midnight, `daysLater` after a day of the address. */
function midnightOf(day: string | null, daysLater = 0) {
  const { data } = DayInput.safeParse(day)
  return data && new Date(`${addDays(data, daysLater)}T00:00`).toISOString()
}

export function AuditPage() {
  const { query, change } = useAddressQuery()
  const offset = Number(query.get('offset')) || 0
  const [q, type, userID, projectID] = ['q', 'type', 'userID', 'projectID'].map(
    (name) => query.get(name) ?? undefined,
  )
  const period = { from: midnightOf(query.get('from')), to: midnightOf(query.get('to'), 1) }
  const filter = { q, type, userID, projectID, ...period }
  const records = useQuery({
    // One more than is shown tells whether there are older ones.
    ...apiQuery('listAuditRecords', {
      query: { ...filter, offset, limit: PAGE_SIZE + 1 },
    }),
    placeholderData: keepPreviousData,
  })
  const goTo = (next: number) => change({ offset: next > 0 ? String(next) : null })

  const clearFilters = (
    <Button component={Link} to="/admin/audit" variant="default">
      {t('Clear filters')}
    </Button>
  )

  return (
    <Page
      title={t('Audit log')}
      description={t('Sign-ins, and every change of access, configuration and data.')}
      actions={records.isSuccess && <ExportMenu filter={filter} />}
    >
      <AuditFilters />
      <Loaded query={records} failure={t('Failed loading the audit log')} recovery={clearFilters}>
        {(found) =>
          found.length === 0 ? (
            <EmptyState icon={SearchX} title={t('No record matches')}>
              {clearFilters}
            </EmptyState>
          ) : (
            <>
              <AuditTable records={found.slice(0, PAGE_SIZE)} />
              <Group justify="end" gap="xs" mt="sm">
                <Button
                  variant="default"
                  disabled={offset === 0}
                  onClick={() => goTo(offset - PAGE_SIZE)}
                >
                  {t('Newer')}
                </Button>
                <Button
                  variant="default"
                  disabled={found.length <= PAGE_SIZE}
                  onClick={() => goTo(offset + PAGE_SIZE)}
                >
                  {t('Older')}
                </Button>
              </Group>
            </>
          )
        }
      </Loaded>
    </Page>
  )
}
