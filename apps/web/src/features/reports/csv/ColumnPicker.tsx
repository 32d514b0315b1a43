import type { ExportMeta } from '@drydock/contracts'
import { Button, Checkbox, Group, Input, SimpleGrid } from '@mantine/core'
import { t } from '../../../lib/i18n/i18n.ts'

interface ColumnPickerProps {
  columns: ExportMeta['columns']
  /** Undefined stands for the default ones. */
  chosen: string[] | undefined
  onChange: (keys: string[] | undefined) => void
}

export function ColumnPicker({ columns, chosen, onChange }: ColumnPickerProps) {
  const allKeys = columns.map(({ key }) => key)
  const ticked = chosen ?? columns.filter(({ isDefault }) => isDefault).map(({ key }) => key)
  const shortcut = (label: string, keys: string[] | undefined) => (
    <Button variant="default" size="compact-xs" h={24} onClick={() => onChange(keys)}>
      {label}
    </Button>
  )

  return (
    <Input.Wrapper label={t('Columns')} labelElement="div" role="group" aria-label={t('Columns')}>
      <Group gap={6} mt={4} mb="xs">
        {shortcut(t('Default'), undefined)}
        {shortcut(t('All'), allKeys)}
        {shortcut(t('None'), [])}
      </Group>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs" verticalSpacing={8}>
        {columns.map(({ key, header, isCustom }) => (
          <Checkbox
            key={key}
            size="xs"
            label={isCustom ? header : t(header.replace(' (Markdown)', ''))}
            checked={ticked.includes(key)}
            onChange={({ target }) =>
              onChange(
                allKeys.filter((other) =>
                  other === key ? target.checked : ticked.includes(other),
                ),
              )
            }
          />
        ))}
      </SimpleGrid>
    </Input.Wrapper>
  )
}
