import type { ImportResult } from '@drydock/contracts'
import { Group, List, Paper, Progress, SimpleGrid, Stack, Text } from '@mantine/core'
import { CircleAlert, CircleCheck, FileText } from 'lucide-react'
import { formatNumber } from '../../lib/format.ts'
import { t } from '../../lib/i18n.ts'
import type { ScanUpload } from './use-uploads.ts'

function Summary({ result }: { result: ImportResult }) {
  const figures: [string, number][] = [
    [t('New'), result.created],
    [t('Updated'), result.updated],
    [t('Reopened'), result.reopened],
    [t('Unchanged'), result.unchanged],
    [t('Skipped'), result.skipped],
  ]
  return (
    <>
      <Text size="sm" c="dimmed">
        {t(
          '{findings, plural, one {# finding} other {# findings}} from {records, plural, one {# record} other {# records}} of {source}',
          {
            findings: result.findings,
            records: result.records,
            source: result.source,
          },
        )}
      </Text>
      <SimpleGrid component="dl" cols={{ base: 3, xs: 5 }} m={0}>
        {figures.map(([label, count]) => (
          <div key={label}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text
              component="dd"
              size="xl"
              fw={600}
              c={count === 0 ? 'dimmed' : undefined}
              data-figures
            >
              {formatNumber(count)}
            </Text>
          </div>
        ))}
      </SimpleGrid>
      {result.warnings.length > 0 && (
        <List size="sm" c="var(--tone-warning)">
          {result.warnings.map((warning) => (
            <List.Item key={warning}>{warning}</List.Item>
          ))}
        </List>
      )}
    </>
  )
}

function Working({ sent }: { sent: number }) {
  const label =
    sent < 1
      ? t('Uploading… {share, number, percent}', { share: sent })
      : t('Reading the report and storing its findings…')
  return (
    <>
      <Progress value={sent * 100} animated={sent >= 1} aria-label={label} />
      <Text size="sm" c="dimmed">
        {label}
      </Text>
    </>
  )
}

function OutcomeIcon({ result, error }: ScanUpload) {
  if (error) return <CircleAlert size={16} color="var(--tone-bad)" />
  return result ? <CircleCheck size={16} color="var(--tone-good)" /> : <FileText size={16} />
}

export function UploadCard({ upload }: { upload: ScanUpload }) {
  const { file, sent, result, error } = upload
  return (
    <Paper component="section" aria-label={file.name} aria-live="polite" withBorder p="md">
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap">
          <OutcomeIcon {...upload} />
          <Text fw={560} truncate>
            {file.name}
          </Text>
        </Group>
        {error && (
          <Text size="sm" c="var(--tone-bad)">
            {error}
          </Text>
        )}
        {result && <Summary result={result} />}
        {!error && !result && <Working sent={sent} />}
      </Stack>
    </Paper>
  )
}
