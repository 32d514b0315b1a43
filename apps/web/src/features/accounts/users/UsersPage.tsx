import { USER_STATES } from '@drydock/contracts'
import { Button, Group, NativeSelect } from '@mantine/core'
import { Bot, Plus, SearchX } from 'lucide-react'
import { useState } from 'react'
import { namedOption } from '../../../lib/forms/options.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useAddressQuery } from '../../../lib/use-address-query.ts'
import { AddressSearch } from '../../../ui/AddressSearch.tsx'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { useAccounts, useGroups } from './queries.ts'
import { useDialogs } from './use-dialogs.ts'
import { UserDialogs } from './UserDialogs.tsx'
import { stateNames, UserTable } from './UserTable.tsx'

export function UsersPage() {
  const { query, change } = useAddressQuery()
  const dialogs = useDialogs()
  const [selection, setSelection] = useState<string[]>([])
  const state = query.get('state') ?? undefined
  const groupId = dialogs.isOpen('edit-group') ? undefined : (dialogs.groupId ?? undefined)
  const accounts = useAccounts({ q: query.get('q') ?? undefined, state, groupId })
  const { data: groups = [] } = useGroups()
  const clearFilters = (
    <Button variant="default" onClick={() => change({ q: null, state: null, groupId: null })}>
      {t('Clear filters')}
    </Button>
  )

  return (
    <Page
      title={t('Users')}
      actions={
        <>
          <Button
            variant="default"
            leftSection={<Bot size={16} />}
            onClick={() => dialogs.open('create-bot')}
          >
            {t('New bot')}
          </Button>
          <Button leftSection={<Plus size={16} />} onClick={() => dialogs.open('create-user')}>
            {t('New user')}
          </Button>
        </>
      }
    >
      <Group gap="xs" mb="sm">
        <AddressSearch label={t('Search users')} />
        <NativeSelect
          aria-label={t('Status')}
          data={[
            { value: '', label: t('Any status') },
            ...USER_STATES.map((value) => ({ value, label: stateNames()[value] })),
          ]}
          value={state ?? ''}
          onChange={({ currentTarget }) => change({ state: currentTarget.value })}
        />
        {groups.length > 0 && (
          <NativeSelect
            aria-label={t('Group')}
            maw={220}
            data={[{ value: '', label: t('Any group') }, ...groups.map(namedOption)]}
            value={groupId ?? ''}
            onChange={({ currentTarget }) => change({ groupId: currentTarget.value })}
          />
        )}
        {selection.length > 0 && (
          <Button
            variant="light"
            ms="auto"
            onClick={() => dialogs.open('create-group-from-selection')}
          >
            {t('Create group from selection ({count})', { count: selection.length })}
          </Button>
        )}
      </Group>
      <Loaded query={accounts} failure={t('Failed loading users')} recovery={clearFilters}>
        {(users) =>
          users.length > 0 ? (
            <UserTable users={users} selection={selection} onSelect={setSelection} />
          ) : (
            <EmptyState icon={SearchX} title={t('No user matches')}>
              {clearFilters}
            </EmptyState>
          )
        }
      </Loaded>
      <UserDialogs selection={selection} onGrouped={() => setSelection([])} />
    </Page>
  )
}
