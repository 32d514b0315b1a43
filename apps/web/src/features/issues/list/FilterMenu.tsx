import type { GroupField } from '@drydock/contracts'
import { Checkbox, Group, Popover, ScrollArea, Stack, Text, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { ChevronDown } from 'lucide-react'
import { useState } from 'react'
import { formatNumber } from '../../../lib/format.ts'
import { t } from '../../../lib/i18n.ts'
import { Loaded, SkeletonRows } from '../../../ui/Loaded.tsx'
import { filterValuesQuery } from '../queries.ts'
import { Chip } from './Chip.tsx'
import type { ListView } from './use-list-view.ts'

export interface FilterDefinition {
  field: GroupField
  label: string
  /** Labels by value. With `fixed`, these are all the values, in their order; otherwise the data offers them. */
  labels?: Record<string, string>
  fixed?: boolean
}

interface FilterMenuProps extends FilterDefinition {
  projectId: string
  view: ListView
}

const labelOf = (value: string, labels: Record<string, string> = {}) =>
  Object.hasOwn(labels, value) ? labels[value] : value

function Options({ projectId, view, field, label, labels, fixed }: FilterMenuProps) {
  const [search, setSearch] = useState('')
  const [settledSearch] = useDebouncedValue(search, 200)
  const query = useQuery({
    ...filterValuesQuery(projectId, view.filter, field, settledSearch || undefined),
    placeholderData: keepPreviousData,
  })
  const chosen = view.valuesOf(field)

  return (
    <Stack gap="xs">
      {!fixed && (
        <TextInput
          size="xs"
          aria-label={t('Find in {field}', { field: label })}
          placeholder={t('Find…')}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <Loaded
        query={query}
        failure={t('Failed fetching issues count')}
        skeleton={<SkeletonRows rows={3} />}
      >
        {(counts) => {
          const offered = fixed ? Object.keys(labels ?? {}) : counts.map(({ value }) => value)
          const values = [...new Set([...offered, ...chosen])]
          if (values.length === 0)
            return (
              <Text size="sm" c="dimmed">
                {t('These issues have none.')}
              </Text>
            )
          return (
            <ScrollArea.Autosize mah={300} type="auto">
              {values.map((value) => (
                <Group key={value} justify="space-between" wrap="nowrap" py={5} px={4}>
                  <Checkbox
                    size="xs"
                    label={labelOf(value, labels)}
                    checked={chosen.includes(value)}
                    onChange={() => view.toggle(field, value)}
                  />
                  <Text size="xs" c="dimmed" data-figures>
                    {formatNumber(counts.find((entry) => entry.value === value)?.count ?? 0)}
                  </Text>
                </Group>
              ))}
            </ScrollArea.Autosize>
          )
        }}
      </Loaded>
    </Stack>
  )
}

/** A chip that opens the values of one field, each with its count. */
export function FilterMenu(props: FilterMenuProps) {
  const { view, field, label, labels } = props
  const [first, ...others] = view.valuesOf(field)
  return (
    <Popover position="bottom-start" width={260} trapFocus returnFocus>
      <Popover.Target>
        <Chip active={first !== undefined}>
          <Text span inherit truncate>
            {first === undefined ? label : `${label}: ${labelOf(first, labels)}`}
          </Text>
          {others.length > 0 && `+${others.length}`}
          <ChevronDown size={12} />
        </Chip>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Options {...props} />
      </Popover.Dropdown>
    </Popover>
  )
}
