import { FIGURE_UNITS, type MonthFigures } from '@drydock/contracts'
import { Button, Group, SegmentedControl, Stack, Switch, Table, Text, Title } from '@mantine/core'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import { useState } from 'react'
import { api } from '../../../../lib/api/api.ts'
import { useDownload } from '../../../../lib/api/use-download.ts'
import { formatDate, formatNumber, formatShare } from '../../../../lib/i18n/format.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { useAddressQuery } from '../../../../lib/use-address-query.ts'
import { FormError } from '../../../../ui/forms/FormError.tsx'
import { FramedTable } from '../../../../ui/FramedTable.tsx'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { severityLabel } from '../../../../ui/Severity.tsx'

const formatMonth = (month: string) =>
  formatDate(month, { month: 'long', year: 'numeric', timeZone: 'UTC' })

const orDash = (value: number | null) => (value === null ? '–' : formatNumber(value))

const columns = (): [header: string, cellOf: (row: MonthFigures) => string][] => [
  [t('Due'), ({ due }) => formatNumber(due)],
  [t('Met'), ({ met }) => formatNumber(met)],
  [t('Missed'), ({ missed }) => formatNumber(missed)],
  [t('Of those, still open'), ({ stillOpen }) => formatNumber(stillOpen)],
  [
    t('Deadlines met'),
    ({ met, missed }) => (met + missed > 0 ? formatShare(met, met + missed) : '–'),
  ],
  [t('Fixed'), ({ fixed }) => formatNumber(fixed)],
  [t('Mean days to fix'), ({ meanDays }) => orDash(meanDays)],
  [t('Median days to fix'), ({ medianDays }) => orDash(medianDays)],
]

function FiguresTable({ figures, bySeverity }: { figures: MonthFigures[]; bySeverity: boolean }) {
  // The months before the first figure would only be rows of noughts.
  const rows = figures
    .slice(0, figures.findLastIndex(({ due, fixed }) => due + fixed > 0) + 1)
    .filter(({ severity }) => bySeverity || severity === 'all')
  if (rows.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('Nothing was due or fixed in these months.')}
      </Text>
    )
  const head = (
    <>
      <Table.Th>{t('Month')}</Table.Th>
      {columns().map(([header]) => (
        <Table.Th key={header} ta="end">
          {header}
        </Table.Th>
      ))}
    </>
  )
  return (
    <FramedTable label={t('By month')} head={head} isWide>
      {rows.map((row) => (
        <Table.Tr
          key={`${row.month} ${row.severity}`}
          fw={row.severity === 'all' && bySeverity ? 560 : undefined}
          data-figures
        >
          <Table.Th
            scope="row"
            fw="inherit"
            ps={row.severity === 'all' ? undefined : 'xl'}
            style={{ whiteSpace: 'nowrap' }}
          >
            {row.severity === 'all' ? formatMonth(row.month) : severityLabel(row.severity)}
          </Table.Th>
          {columns().map(([header, cellOf]) => (
            <Table.Td key={header} ta="end">
              {cellOf(row)}
            </Table.Td>
          ))}
        </Table.Tr>
      ))}
    </FramedTable>
  )
}

interface FiguresSectionProps {
  projectId: string | undefined
  groupID: string | undefined
  months: number
}

/** It reads every issue, so it waits until it is asked for. */
export function FiguresSection({ projectId, groupID, months }: FiguresSectionProps) {
  const { query: address, change } = useAddressQuery()
  const unit = FIGURE_UNITS.find((known) => known === address.get('figures'))
  const [bySeverity, setBySeverity] = useState(true)
  const params = projectId ? { projectID: projectId } : undefined
  const query = useQuery({
    queryKey: ['figures', projectId, groupID, unit, months],
    queryFn: ({ signal }) =>
      params
        ? api.getProjectFigures({ params, query: { unit, months }, signal })
        : api.getFigures({ query: { unit, months, groupID }, signal }),
    enabled: unit !== undefined,
    placeholderData: keepPreviousData,
  })
  const download = useDownload((signal) =>
    params
      ? api.exportProjectFigures({ params, query: { unit, months }, signal })
      : api.exportFigures({ query: { unit, months, groupID }, signal }),
  )
  const show = (figures: string) => change({ figures }, { replace: true })

  if (!unit)
    return (
      <Button
        variant="default"
        size="xs"
        w="fit-content"
        onClick={() => show('issues')}
        data-screen-only
      >
        {t('Show deadlines and fixes by month')}
      </Button>
    )
  return (
    <Stack component="section" aria-label={t('By month')} gap="sm" mt="lg">
      <Group gap="xs">
        <Title order={2}>{t('By month')}</Title>
        <Text size="sm" c="dimmed" me="auto">
          {t('Each month as it stood at its end.')}
        </Text>
        <Switch
          size="xs"
          label={t('By severity')}
          checked={bySeverity}
          onChange={() => setBySeverity(!bySeverity)}
          wrapperProps={{ 'data-screen-only': true }}
        />
        <SegmentedControl
          size="xs"
          aria-label={t('Count')}
          data={[
            { value: 'issues', label: t('Issues') },
            { value: 'occurrences', label: t('Places') },
          ]}
          value={unit}
          onChange={show}
        />
        <Button
          variant="default"
          size="xs"
          leftSection={<Download size={14} />}
          loading={download.isPending}
          onClick={download.start}
          data-screen-only
        >
          {t('Export to CSV')}
        </Button>
      </Group>
      <FormError>{download.problem}</FormError>
      <Loaded query={query} failure={t('Failed loading trends')}>
        {(figures) => <FiguresTable figures={figures} bySeverity={bySeverity} />}
      </Loaded>
    </Stack>
  )
}
