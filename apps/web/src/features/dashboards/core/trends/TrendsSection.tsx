import { Group, SegmentedControl, Stack, Text, Title } from '@mantine/core'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { api } from '../../../../lib/api/api.ts'
import { formatPeriod } from '../../../../lib/i18n/format.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { useAddressQuery } from '../../../../lib/use-address-query.ts'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { GroupSelect } from '../../../projects/core/index.ts'
import { Attention } from './Attention.tsx'
import { FiguresSection } from './FiguresSection.tsx'
import { TrendCharts } from './TrendCharts.tsx'

export function TrendsSection({ projectId }: { projectId: string | undefined }) {
  const { query: params, change } = useAddressQuery()
  const days = params.get('days') ?? '90'
  const groupID = params.get('groupID') ?? undefined
  const query = useQuery({
    queryKey: ['trends', projectId, days, groupID],
    queryFn: () =>
      projectId
        ? api.getProjectTrends({ params: { projectID: projectId }, query: { days } })
        : api.getTrends({ query: { days, groupID } }),
    placeholderData: keepPreviousData,
  })
  const periods = [
    { value: '30', label: t('30 days') },
    { value: '90', label: t('90 days') },
    { value: '365', label: t('1 year') },
    { value: '1095', label: t('3 years') },
  ]

  const set = (name: string, value: string | null) => change({ [name]: value }, { replace: true })

  return (
    <Stack component="section" aria-label={t('Trends')} gap="sm" mt="lg">
      <Group gap="xs">
        <Title order={2}>{t('Trends')}</Title>
        <Text size="sm" c="dimmed" me="auto">
          {query.data && formatPeriod(query.data.from, query.data.to)}
        </Text>
        {!projectId && (
          <GroupSelect
            aria-label={t('Project group')}
            size="xs"
            placeholder={t('All projects')}
            value={groupID ?? null}
            onChange={(id) => set('groupID', id)}
          />
        )}
        <SegmentedControl
          size="xs"
          aria-label={t('Period')}
          data={periods}
          value={days}
          onChange={(value) => set('days', value)}
          data-screen-only
        />
      </Group>
      <Loaded query={query} failure={t('Failed loading trends')}>
        {(trends) => (
          <>
            {!projectId && <Attention projects={trends.attention} />}
            <TrendCharts trends={trends} />
          </>
        )}
      </Loaded>
      <FiguresSection
        projectId={projectId}
        groupID={groupID}
        months={Number(days) > 365 ? 36 : 12}
      />
    </Stack>
  )
}
