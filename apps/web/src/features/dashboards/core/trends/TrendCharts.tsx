import type { ScoreCounts, Trends } from '@drydock/contracts'
import { Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core'
import { formatDate, formatNumber, formatShare } from '../../../../lib/i18n/format.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { SEVERITIES, severityColor, severityLabel } from '../../../../ui/Severity.tsx'
import { Chart, type Series } from './Chart.tsx'

const bySeverity = (counts: ScoreCounts[]): Series[] =>
  SEVERITIES.filter((severity) => counts.some((count) => count[severity] > 0)).map((severity) => ({
    label: severityLabel(severity),
    color: severityColor(severity),
    values: counts.map((count) => count[severity]),
  }))

function Totals({ trends: { totals, fixedOnTime, fixedLate, overdue } }: { trends: Trends }) {
  // What is overdue has missed its deadline too, and would flatter the share by its absence.
  const judged = fixedOnTime + fixedLate + overdue
  const figures = [
    [t('Opened'), formatNumber(totals.opened)],
    [t('Reopened'), formatNumber(totals.reopened)],
    [t('Fixed'), formatNumber(totals.fixed)],
    [t('Dismissed'), formatNumber(totals.dismissed)],
    [t('Deadlines met'), judged > 0 ? formatShare(fixedOnTime, judged) : '–'],
  ]
  return (
    <Paper withBorder radius="md" p="md">
      <SimpleGrid component="dl" cols={{ base: 2, xs: 5 }} m={0}>
        {figures.map(([label, figure]) => (
          <div key={label}>
            <Text component="dt" size="sm" c="dimmed">
              {label}
            </Text>
            <Text component="dd" size="xl" fw={600} data-figures>
              {figure}
            </Text>
          </div>
        ))}
      </SimpleGrid>
    </Paper>
  )
}

function TimeToFix({ rows }: { rows: Trends['timeToFix'] }) {
  const longest = Math.max(1, ...rows.map(({ medianDays }) => medianDays))
  return (
    <Paper component="section" withBorder radius="md" p="md" style={{ breakInside: 'avoid' }}>
      <Title order={3} mb="sm">
        {t('Median time to fix')}
      </Title>
      {rows.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('Nothing was fixed in this period.')}
        </Text>
      )}
      <Stack gap="sm">
        {rows.map(({ severity, medianDays, issues }) => (
          <div key={severity}>
            <Group justify="space-between" mb={3}>
              <Text size="sm">{severityLabel(severity)}</Text>
              <Text size="sm" c="dimmed" data-figures>
                {t(
                  '{days, plural, one {# day} other {# days}} · {issues, plural, one {# issue} other {# issues}}',
                  { days: medianDays, issues },
                )}
              </Text>
            </Group>
            <div
              style={{
                width: `${(100 * medianDays) / longest}%`,
                minWidth: 4,
                height: 8,
                borderRadius: 4,
                background: severityColor(severity),
              }}
            />
          </div>
        ))}
      </Stack>
    </Paper>
  )
}

export function TrendCharts({ trends }: { trends: Trends }) {
  const { points, ages, stepDays } = trends
  const format = {
    day: 'numeric',
    month: 'short',
    year: stepDays > 7 ? '2-digit' : undefined,
    timeZone: 'UTC',
  } as const
  const steps = points.map(({ to }) => formatDate(to, format))
  const flow: Series[] = [
    {
      label: t('Opened'),
      color: 'var(--chart-orange)',
      stack: 'in',
      values: points.map(({ opened }) => opened),
    },
    {
      label: t('Reopened'),
      color: 'var(--chart-magenta)',
      stack: 'in',
      values: points.map(({ reopened }) => reopened),
    },
    {
      label: t('Fixed'),
      color: 'var(--chart-green)',
      stack: 'out',
      values: points.map(({ fixed }) => fixed),
    },
    {
      label: t('Dismissed'),
      color: 'var(--chart-grey)',
      stack: 'out',
      values: points.map(({ dismissed }) => dismissed),
    },
  ]
  const ageSteps = ages.map(({ minDays, maxDays }) =>
    maxDays === null ? t('Over {days}', { days: minDays - 1 }) : `${minDays}–${maxDays}`,
  )

  return (
    <>
      <Totals trends={trends} />
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
        <Chart
          title={t('Open issues over time')}
          kind="area"
          steps={steps}
          series={bySeverity(points.map(({ open }) => open))}
        />
        <Chart
          title={t(
            'Opened against fixed, {days, plural, =1 {by day} =7 {by week} other {by # days}}',
            { days: stepDays },
          )}
          kind="bar"
          steps={steps}
          series={flow}
        />
        <TimeToFix rows={trends.timeToFix} />
        <Chart
          title={t('Age of open issues, in days')}
          kind="bar"
          steps={ageSteps}
          series={bySeverity(ages.map(({ open }) => open))}
        />
      </SimpleGrid>
    </>
  )
}
