import {
  COLUMN_FIELDS,
  type ColumnField,
  type ImportMapping,
  type ImportPreview,
} from '@drydock/contracts'
import { Divider, NativeSelect, SimpleGrid, Text, type NativeSelectProps } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../../lib/api/api.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { dateOrderLabels, fieldLabels, scaleLabels } from './field-labels.ts'
import classes from './ImportDialog.module.css'

interface ChoiceProps<Value extends string> extends Omit<NativeSelectProps, 'value' | 'onChange'> {
  labels: Record<Value, string>
  /** What having no value is called. */
  none?: string
  value: Value | null | undefined
  onChange: (value: Value | undefined) => void
}

function Choice<Value extends string>({
  labels,
  none,
  value,
  onChange,
  ...props
}: ChoiceProps<Value>) {
  const options = Object.entries<string>(labels).map(([key, label]) => ({ value: key, label }))
  return (
    <NativeSelect
      size="xs"
      data={none ? [{ value: '', label: none }, ...options] : options}
      value={value ?? ''}
      onChange={({ currentTarget }) => onChange((currentTarget.value as Value) || undefined)}
      {...props}
    />
  )
}

interface MappingProps {
  preview: ImportPreview
  mapping: ImportMapping
  onChange: (mapping: ImportMapping) => void
}

function Columns({ preview, mapping, onChange }: MappingProps) {
  // The mapping is ahead of the preview while a change is being checked.
  const headerOf = (field: ColumnField) =>
    mapping.columns
      ? mapping.columns[field]
      : preview.columns.find((column) => column.field === field)?.header

  function match(header: string, chosen: ColumnField | undefined) {
    const columns: ImportMapping['columns'] = {}
    for (const field of COLUMN_FIELDS) {
      const kept = headerOf(field) === header ? null : headerOf(field)
      columns[field] = field === chosen ? header : (kept ?? null)
    }
    onChange({ ...mapping, sheet: preview.sheet ?? undefined, columns })
  }

  return (
    <div role="group" aria-label={t('Columns')}>
      <Text size="xs" fw={560} mb={6}>
        {t('Columns')}
      </Text>
      {preview.columns.map(({ header, examples }) => (
        <div key={header} className={classes.column}>
          <div>
            <Text size="sm" fw={520} truncate>
              {header}
            </Text>
            <Text size="xs" c="dimmed" truncate>
              {examples.filter(Boolean).join(' · ')}
            </Text>
          </div>
          <Choice
            aria-label={t('The column {header}', { header })}
            labels={fieldLabels()}
            none={t('Leave out')}
            value={COLUMN_FIELDS.find((field) => headerOf(field) === header)}
            onChange={(field) => match(header, field)}
          />
        </div>
      ))}
    </div>
  )
}

function Statuses({ projectId, preview, mapping, onChange }: MappingProps & { projectId: string }) {
  const { data: statuses = [] } = useQuery(
    apiQuery('listProjectStatuses', { params: { projectID: projectId } }),
  )
  const labels = Object.fromEntries(statuses.map(({ name, displayName }) => [name, t(displayName)]))
  const chosen = new Map(Object.entries(mapping.statuses ?? {}))

  return (
    <div role="group" aria-label={t('Statuses')}>
      <Text size="xs" fw={560} mb={6}>
        {t('Statuses')}
      </Text>
      {preview.statuses.map(({ word, status }) => (
        <div key={word} className={classes.column}>
          <Text size="sm" fw={520} truncate>
            {word}
          </Text>
          <Choice
            aria-label={t('The status {word}', { word })}
            labels={labels}
            none={(chosen.get(word) ?? status) ? undefined : t('Choose…')}
            value={chosen.get(word) ?? status}
            onChange={(name) =>
              name && onChange({ ...mapping, statuses: { ...mapping.statuses, [word]: name } })
            }
          />
        </div>
      ))}
    </div>
  )
}

/** Lets a person correct how a spreadsheet is read. */
export function MappingEditor(props: MappingProps & { projectId: string }) {
  const { preview, mapping, onChange } = props
  const { sheets, ambiguousDates, numericSeverities } = preview
  const hasChoices = sheets.length > 1 || ambiguousDates.length > 0 || numericSeverities
  return (
    <>
      {(preview.columns.length > 0 || hasChoices) && (
        <Divider label={t('Mapping')} labelPosition="left" />
      )}
      {hasChoices && (
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
          {sheets.length > 1 && (
            <Choice
              label={t('Sheet')}
              labels={Object.fromEntries(sheets.map((name) => [name, name]))}
              value={mapping.sheet ?? preview.sheet}
              onChange={(sheet) => onChange({ sheet })}
            />
          )}
          {ambiguousDates.length > 0 && (
            <Choice
              label={t('Dates in {columns}', { columns: ambiguousDates.join(', ') })}
              labels={dateOrderLabels()}
              none={t('Leave out those that are unclear')}
              value={mapping.dateOrder}
              onChange={(dateOrder) => onChange({ ...mapping, dateOrder })}
            />
          )}
          {numericSeverities && (
            <Choice
              label={t('Severity numbers')}
              labels={scaleLabels()}
              none={preview.severityScale ? undefined : t('Choose…')}
              value={mapping.severityScale ?? preview.severityScale}
              onChange={(severityScale) => onChange({ ...mapping, severityScale })}
            />
          )}
        </SimpleGrid>
      )}
      {preview.columns.length > 0 && <Columns {...props} />}
      {preview.statuses.length > 0 && <Statuses {...props} />}
    </>
  )
}
