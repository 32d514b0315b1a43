import { CUSTOM_FIELD_TYPES, takesAllowedValues, type CustomFieldType } from '@drydock/contracts'
import {
  ActionIcon,
  Checkbox,
  Group,
  Paper,
  Select,
  SimpleGrid,
  TagsInput,
  Text,
  TextInput,
} from '@mantine/core'
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react'
import { t } from '../../../lib/i18n/i18n.ts'
import { sectionLabel } from '../../../ui/section-label.ts'
import type { FieldRow } from './schema-rows.ts'

const typeLabels = (): Record<CustomFieldType, string> => ({
  text: t('Text'),
  text_md: t('Markdown section'),
  integer: t('Whole number'),
  float: t('Decimal number'),
  boolean: t('Yes or no'),
  date: t('Date'),
  datetime: t('Date and time'),
  asset: t('Asset'),
  ip: t('IP address'),
  hostname: t('Host name'),
  request: t('HTTP request'),
  base_score: t('Severity'),
  cvss_base_vector: t('CVSS vector'),
  cvss_base_score: t('CVSS score'),
  status: t('Status'),
  datasource: t('Data source'),
  uuid: t('UUID'),
})

interface FieldRowEditorProps {
  row: FieldRow
  errorOf: (part: 'name' | 'allowedValues') => string | undefined
  onChange: (change: Partial<FieldRow>) => void
  onMove: (by: -1 | 1) => void
  onRemove: () => void
}

const TOOL = { variant: 'subtle', color: 'gray' }

export function FieldRowEditor({ row, errorOf, onChange, onMove, onRemove }: FieldRowEditorProps) {
  const name = row.section ? sectionLabel(row.section) : row.name || t('New field')
  const labels = typeLabels()
  return (
    <Paper component="li" withBorder px="sm" py={8} aria-label={name}>
      <Group gap={4} wrap="nowrap">
        <ActionIcon {...TOOL} aria-label={t('Move {name} up', { name })} onClick={() => onMove(-1)}>
          <ArrowUp size={15} />
        </ActionIcon>
        <ActionIcon
          {...TOOL}
          aria-label={t('Move {name} down', { name })}
          onClick={() => onMove(1)}
        >
          <ArrowDown size={15} />
        </ActionIcon>
        <Text size="sm" fw={560} ms={6} flex={1} truncate c={row.hidden ? 'dimmed' : undefined}>
          {name}{' '}
          {row.section && (
            <Text span size="xs" c="dimmed" fw={400} ms={4}>
              {t('Built in')}
            </Text>
          )}
        </Text>
        {!row.section && (
          <ActionIcon {...TOOL} aria-label={t('Remove {name}', { name })} onClick={onRemove}>
            <Trash2 size={15} />
          </ActionIcon>
        )}
        <Checkbox
          size="xs"
          ms={6}
          label={t('Hidden')}
          checked={row.hidden}
          onChange={({ target }) => onChange({ hidden: target.checked })}
        />
      </Group>
      {!row.section && (
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xs" mt={6} mb={4}>
          <TextInput
            size="xs"
            label={t('Name')}
            required
            autoFocus={!row.isSaved}
            disabled={row.isSaved}
            value={row.name}
            error={errorOf('name')}
            onChange={({ target }) => onChange({ name: target.value })}
          />
          <Select
            size="xs"
            label={t('Type')}
            allowDeselect={false}
            data={CUSTOM_FIELD_TYPES.map((value) => ({ value, label: labels[value] }))}
            value={row.type}
            onChange={(type) => type && onChange({ type })}
          />
          {takesAllowedValues(row.type) && (
            <TagsInput
              size="xs"
              label={t('Allowed values')}
              placeholder={row.allowedValues.length === 0 ? t('Any; Enter adds one') : undefined}
              splitChars={[]}
              value={row.allowedValues}
              error={errorOf('allowedValues')}
              onChange={(allowedValues) => onChange({ allowedValues })}
            />
          )}
        </SimpleGrid>
      )}
    </Paper>
  )
}
