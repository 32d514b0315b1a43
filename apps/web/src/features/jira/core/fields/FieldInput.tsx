import type { JiraField, JiraFieldValue } from '@drydock/contracts'
import { Loader, MultiSelect, Select, TagsInput, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { apiQuery } from '../../../../lib/api/api.ts'
import { messageOf } from '../../../../lib/api/errors.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { choicesOf, optionsOf, type SearchSource } from './values.ts'

interface FieldInputProps {
  source: SearchSource
  field: JiraField
  value: JiraFieldValue | undefined
  onChange: (value: JiraFieldValue) => void
}

const clearing = (name: string) => ({
  clearable: true,
  clearButtonProps: { 'aria-label': t('Clear {name}', { name }) },
})

function SearchInput({
  source: { integrationID, projectKey },
  field,
  value,
  onChange,
}: FieldInputProps) {
  const [chosen] = choicesOf(value)
  const [text, setText] = useState(chosen?.name ?? '')
  const [isOpen, setOpen] = useState(false)
  const [query] = useDebouncedValue(text === chosen?.name ? '' : text, 300)
  const found = useQuery({
    ...apiQuery('searchJiraValues', {
      params: { integrationID },
      query: { field: field.type, query, projectKey },
    }),
    enabled: isOpen,
  })
  const others = found.data?.filter(({ id }) => id !== chosen?.id) ?? []
  const choices = chosen ? [chosen, ...others] : others
  return (
    <Select
      label={field.name}
      required={field.required}
      placeholder={t('Search')}
      searchable
      {...clearing(field.name)}
      data={optionsOf(choices)}
      filter={({ options }) => options}
      nothingFoundMessage={found.isSuccess ? t('Nothing found') : undefined}
      rightSection={found.isLoading ? <Loader size={14} /> : undefined}
      error={found.error && messageOf(found.error)}
      searchValue={text}
      onSearchChange={setText}
      onDropdownOpen={() => setOpen(true)}
      onDropdownClose={() => setOpen(false)}
      value={chosen?.id ?? null}
      onChange={(id) => onChange(choices.find((choice) => choice.id === id) ?? '')}
    />
  )
}

export function FieldInput(props: FieldInputProps) {
  const { field, value, onChange } = props
  const common = { label: field.name, required: field.required }
  const ids = choicesOf(value).map(({ id }) => id)
  const data = optionsOf(field.allowedValues ?? [])
  switch (field.type) {
    case 'STRING':
    case 'DATE':
      return (
        <TextInput
          {...common}
          type={field.type === 'DATE' ? 'date' : 'text'}
          value={ids[0] ?? ''}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )
    case 'ENUM':
      return (
        <Select
          {...common}
          {...clearing(field.name)}
          data={data}
          searchable={data.length > 8}
          value={ids[0] ?? null}
          onChange={(id) => onChange(id ?? '')}
        />
      )
    case 'ARRAY':
      return field.allowedValues ? (
        <MultiSelect {...common} data={data} searchable value={ids} onChange={onChange} />
      ) : (
        <TagsInput {...common} splitChars={[',', ' ']} value={ids} onChange={onChange} />
      )
    case 'UNSUPPORTED':
      return (
        <TextInput
          {...common}
          disabled
          description={t(
            'Drydock cannot fill this in. Give it a default in Jira, or make it optional.',
          )}
        />
      )
    default:
      return <SearchInput {...props} />
  }
}
