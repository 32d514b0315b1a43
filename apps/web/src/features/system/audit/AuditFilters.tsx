import { Group, NativeSelect, Select, Text, TextInput } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { apiQuery } from '../../../lib/api/api.ts'
import { namedOption } from '../../../lib/forms/options.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useAddressQuery } from '../../../lib/use-address-query.ts'
import { AddressSearch } from '../../../ui/AddressSearch.tsx'
import { inWords } from './describe.ts'

/** Each subject, such as `user`, with the types below it. */
function typeOptions(types: string[]) {
  const subjects = new Set(types.map((type) => type.replace(/\..*/, '')))
  return [...subjects].map((subject) => ({
    group: inWords(subject),
    items: [
      { value: subject, label: t('{subject}: all', { subject: inWords(subject) }) },
      ...types
        .filter((type) => type.startsWith(`${subject}.`))
        .map((value) => ({ value, label: inWords(value) })),
    ],
  }))
}

export function AuditFilters() {
  const { query, change } = useAddressQuery()
  const { data: types = [] } = useQuery(apiQuery('listAuditTypes'))
  const { data: users = [] } = useQuery(apiQuery('listUsers'))
  const { data: projects = [] } = useQuery(apiQuery('listProjects'))
  // The address lags behind the keys, and a date field starts afresh when it is set back.
  const [typing, setTyping] = useState<{ name: string; value: string }>()
  const filter = (name: string, value: string | null) => change({ [name]: value, offset: null })

  const picker = (name: string, label: string, data: { value: string; label: string }[]) => (
    <Select
      aria-label={label}
      placeholder={label}
      flex="1 1 8rem"
      searchable
      clearable
      clearButtonProps={{ 'aria-label': t('Clear') }}
      limit={50}
      data={data}
      value={query.get(name)}
      onChange={(value) => filter(name, value)}
    />
  )
  const day = (name: string, label: string) => (
    <TextInput
      type="date"
      aria-label={label}
      leftSection={
        <Text size="xs" c="dimmed">
          {label}
        </Text>
      }
      leftSectionWidth={44}
      flex="1 1 10.5rem"
      value={typing?.name === name ? typing.value : (query.get(name) ?? '')}
      onChange={({ currentTarget: { value } }) => {
        setTyping({ name, value })
        filter(name, value)
      }}
      onBlur={() => setTyping(undefined)}
    />
  )

  return (
    <Group gap="xs" mb="sm">
      <AddressSearch label={t('Search the log')} />
      <NativeSelect
        aria-label={t('Event')}
        flex="1 1 8rem"
        data={[{ value: '', label: t('Any event') }, ...typeOptions(types)]}
        value={query.get('type') ?? ''}
        onChange={({ currentTarget }) => filter('type', currentTarget.value)}
      />
      {picker(
        'userID',
        t('User'),
        users.map(({ id, userLogin }) => ({ value: id, label: userLogin })),
      )}
      {picker('projectID', t('Project'), projects.map(namedOption))}
      {day('from', t('From'))}
      {day('to', t('To'))}
    </Group>
  )
}
