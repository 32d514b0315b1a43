import { displayName, type Level, type TeamMember } from '@drydock/contracts'
import { Button, Group, MultiSelect } from '@mantine/core'
import { useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { namedOption } from '../../../lib/forms/options.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { LevelSelect } from './LevelSelect.tsx'

const ACTIVE = { query: { state: 'ACTIVE' } } as const

export function AddMembers({ projectId, members }: { projectId: string; members: TeamMember[] }) {
  const { data: users = [] } = useQuery(apiQuery('listUsers', ACTIVE))
  const { data: groups = [] } = useQuery(apiQuery('listUserGroups', ACTIVE))
  const [picked, setPicked] = useState<string[]>([])
  const [level, setLevel] = useState<Level>('EDITOR')
  const add = useMutation({
    mutationFn: () =>
      api.addMembers({
        params: { projectID: projectId },
        body: { users: picked.map((userID) => ({ userID, level })) },
      }),
    onSuccess: () => setPicked([]),
  })

  const isNew = ({ id }: { id: string }) => !members.some(({ userID }) => userID === id)
  const newcomersOf = new Map(
    groups.map(({ id, users: all }) => [id, all.filter(isNew).map((user) => user.id)]),
  )
  const options = [
    {
      group: t('Groups'),
      items: groups.filter(({ id }) => newcomersOf.get(id)?.length).map(namedOption),
    },
    {
      group: t('People and bots'),
      items: users.filter(isNew).map((user) => ({
        value: user.id,
        label: user.isBot
          ? t('{name} (bot)', { name: user.userLogin })
          : `${displayName(user)} (${user.userLogin})`,
      })),
    },
  ]

  return (
    <Group gap="xs" align="start">
      <MultiSelect
        flex="1 1 14rem"
        aria-label={t('Add people or groups')}
        placeholder={picked.length === 0 ? t('Add people or groups') : undefined}
        nothingFoundMessage={t('Nobody else to add')}
        searchable
        hidePickedOptions
        limit={50}
        data={options}
        value={picked}
        // A group turns into its current members, so that it is plain who will get access.
        onChange={(ids) => setPicked([...new Set(ids.flatMap((id) => newcomersOf.get(id) ?? id))])}
      />
      <LevelSelect
        label={t('Level of the new members')}
        size="sm"
        levels={['EDITOR', 'LIMITED', 'READONLY']}
        value={level}
        onChange={setLevel}
      />
      <Button disabled={picked.length === 0} loading={add.isPending} onClick={() => add.mutate()}>
        {t('Add')}
      </Button>
    </Group>
  )
}
