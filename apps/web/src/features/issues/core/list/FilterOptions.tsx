import { Checkbox, Group, ScrollArea, Stack, Text, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { formatNumber } from '../../../../lib/i18n/format.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { Loaded, SkeletonRows } from '../../../../ui/Loaded.tsx'
import { filterValuesQuery } from '../queries.ts'
import { chosenValues, type FilterDefinition } from './filter-definitions.ts'
import type { ListView } from './use-list-view.ts'

export interface FilterProps {
  view: ListView
  filter: FilterDefinition
}

/** Names a value. The names of ids come from the unfiltered list, since the filtered one may be empty. */
export function useValueLabels({ view, filter }: FilterProps) {
  const { field, labelOf } = filter
  const { data } = useQuery({
    ...filterValuesQuery(view.projectId, { draft: view.filter.draft }, { field }),
    enabled: !labelOf && chosenValues(view, filter).some((value) => value !== 'me'),
  })
  return (value: string) =>
    labelOf?.(value) ??
    (value === 'me' ? t('Me') : (data?.find((entry) => entry.value === value)?.label ?? '…'))
}

/** The values of one field, each with its count. */
export function FilterOptions({ view, filter }: FilterProps) {
  const { field, name, label } = filter
  const [search, setSearch] = useState('')
  const [settledSearch] = useDebouncedValue(search, 200)
  const query = useQuery({
    ...filterValuesQuery(view.projectId, view.filter, {
      field,
      name,
      search: settledSearch || undefined,
    }),
    placeholderData: keepPreviousData,
  })
  const chosen = chosenValues(view, filter)
  const labelOf = useValueLabels({ view, filter })

  return (
    <Stack gap="xs">
      {!filter.values && (
        <TextInput
          size="xs"
          aria-label={t('Find in {field}', { field: label })}
          placeholder={t('Find…')}
          maxLength={256}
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
          const values = [
            ...new Set([...(filter.values ?? counts.map(({ value }) => value)), ...chosen]),
          ]
          if (values.length === 0)
            return (
              <Text size="sm" c="dimmed">
                {t('These issues have none.')}
              </Text>
            )
          return (
            <ScrollArea.Autosize mah={300} type="auto">
              {values.map((value) => {
                const counted = counts.find((entry) => entry.value === value)
                return (
                  <Group key={value} justify="space-between" wrap="nowrap" py={5} px={4}>
                    <Checkbox
                      size="xs"
                      label={counted?.label ?? labelOf(value)}
                      style={{ overflowWrap: 'anywhere' }}
                      checked={chosen.includes(value)}
                      onChange={() => view.toggle(field, value)}
                    />
                    <Text size="xs" c="dimmed" data-figures>
                      {value !== 'me' && formatNumber(counted?.count ?? 0)}
                    </Text>
                  </Group>
                )
              })}
            </ScrollArea.Autosize>
          )
        }}
      </Loaded>
    </Stack>
  )
}
