import { SCORE_WORDS, SOURCE_MAX_LENGTH } from '@drydock/contracts'
import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { useId } from 'react'
import { apiQuery } from '../../../../lib/api/api.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { severityLabel } from '../../../../ui/Severity.tsx'
import type { UploadOptions } from '../use-uploads.ts'

interface ScanOptionsProps {
  projectId: string
  options: UploadOptions
  defaultSource: string
  onChange: (change: UploadOptions) => void
}

export function ScanOptions({ projectId, options, defaultSource, onChange }: ScanOptionsProps) {
  const suggestionsId = useId()
  const { data: earlier = [] } = useQuery(
    apiQuery('listImports', { params: { projectID: projectId }, query: { limit: 100 } }),
  )
  const sources = [...new Set(earlier.map(({ source }) => source))].filter(Boolean)
  const hasSource = Boolean(options.source?.trim())

  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput
          size="xs"
          label={t('Source')}
          description={t('The series of scans, such as one repository')}
          placeholder={defaultSource}
          maxLength={SOURCE_MAX_LENGTH}
          list={suggestionsId}
          value={options.source ?? ''}
          onChange={({ currentTarget }) => onChange({ source: currentTarget.value })}
        />
        <NativeSelect
          size="xs"
          label={t('Lowest severity')}
          description={t('Records below it are skipped')}
          data={SCORE_WORDS.map((word) => ({ value: word, label: severityLabel(word) }))}
          value={options.minScore ?? 'info'}
          onChange={({ currentTarget: { value } }) =>
            onChange({ minScore: value === 'info' ? undefined : value })
          }
        />
      </SimpleGrid>
      <datalist id={suggestionsId}>
        {sources.map((source) => (
          <option key={source}>{source}</option>
        ))}
      </datalist>
      <Checkbox
        size="xs"
        label={t('Close what this source no longer reports')}
        description={
          hasSource
            ? t('Its open issues that the file lacks become Fix confirmed')
            : t('Name the source first')
        }
        disabled={!hasSource}
        checked={hasSource && Boolean(options.closeMissing)}
        onChange={({ currentTarget }) => onChange({ closeMissing: currentTarget.checked })}
      />
    </>
  )
}
