import { displayName, ROLE_NAMES, type Account, type UserState } from '@drydock/contracts'
import { Anchor, Button, Checkbox, Table, Text, VisuallyHidden } from '@mantine/core'
import { useState } from 'react'
import { formatRecent } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FramedTable } from '../../../ui/FramedTable.tsx'
import { Time } from '../../../ui/Time.tsx'
import { ToneLabel, type Tone } from '../../../ui/ToneLabel.tsx'
import { useDialogs } from './use-dialogs.ts'
import { UserActions } from './UserActions.tsx'

const ROWS_AT_A_TIME = 100
const WRAPPING = { overflowWrap: 'anywhere' } as const
const STATE_TONES: Record<UserState, Tone> = { ACTIVE: 'good', PENDING: 'warning', BLOCKED: 'bad' }

export const stateNames = (): Record<UserState, string> => ({
  ACTIVE: t('Accepted'),
  PENDING: t('Pending'),
  BLOCKED: t('Blocked'),
})

function noteOn({ isBot, lastUsed, authenticationSource, userGroups }: Account): string {
  const use = lastUsed
    ? t('Bot, last used {time}', { time: formatRecent(lastUsed) })
    : t('Bot, never used')
  const notes = [
    isBot && use,
    authenticationSource === 'LDAP' && t('LDAP'),
    authenticationSource === 'OIDC' && t('Single sign-on'),
    ...userGroups.map(({ name }) => name),
  ]
  return notes.filter(Boolean).join(' · ')
}

interface UserRowProps {
  user: Account
  isSelected: boolean
  onToggle: () => void
}

function UserRow({ user, isSelected, onToggle }: UserRowProps) {
  const dialogs = useDialogs()
  const { id, isBot, userLogin: login, state } = user
  const role = t(ROLE_NAMES[user.role])
  return (
    <Table.Tr data-selected={isSelected || dialogs.userId === id}>
      <Table.Td pe={0}>
        <Checkbox
          size="xs"
          aria-label={t('Select {login}', { login })}
          checked={isSelected}
          onChange={onToggle}
        />
      </Table.Td>
      <Table.Td style={WRAPPING}>
        <Text size="sm" fw={560}>
          {displayName(user)}
        </Text>
        <Text size="xs" c="dimmed" hiddenFrom="sm">{`${login} · ${role}`}</Text>
        <Text size="xs" c="dimmed">
          {noteOn(user)}
        </Text>
      </Table.Td>
      <Table.Td visibleFrom="lg" style={WRAPPING}>
        {user.userEmail}
      </Table.Td>
      <Table.Td visibleFrom="sm" style={WRAPPING}>
        {login}
      </Table.Td>
      <Table.Td visibleFrom="sm">{role}</Table.Td>
      <Table.Td>
        {!isBot && <ToneLabel tone={STATE_TONES[state]}>{stateNames()[state]}</ToneLabel>}
      </Table.Td>
      <Table.Td visibleFrom="xl">
        <Time instant={user.registered} />
      </Table.Td>
      <Table.Td visibleFrom="sm">
        <Anchor
          component="button"
          size="sm"
          miw={24}
          aria-label={t('{count, plural, one {# project} other {# projects}} of {login}', {
            count: user.projectCount,
            login,
          })}
          onClick={() => dialogs.open('user-projects', isBot ? { botId: id } : { userId: id })}
        >
          {user.projectCount}
        </Anchor>
      </Table.Td>
      <Table.Td visibleFrom="sm">
        {!isBot && (
          <ToneLabel tone={user.mfaConfirmed ? 'good' : 'neutral'}>
            {user.mfaConfirmed ? t('On') : t('Off')}
          </ToneLabel>
        )}
      </Table.Td>
      <Table.Td visibleFrom="xl">{!isBot && user.language}</Table.Td>
      <Table.Td ps={0}>
        <UserActions user={user} />
      </Table.Td>
    </Table.Tr>
  )
}

interface UserTableProps {
  users: Account[]
  selection: string[]
  onSelect: (ids: string[]) => void
}

export function UserTable({ users, selection, onSelect }: UserTableProps) {
  const [shown, setShown] = useState(ROWS_AT_A_TIME)
  const selected = new Set(selection)
  const areAllSelected = users.every(({ id }) => selected.has(id))
  const waitingFirst = users.toSorted(
    (a, b) => Number(b.state === 'PENDING') - Number(a.state === 'PENDING'),
  )
  const toggle = (id: string) =>
    onSelect(selected.has(id) ? selection.filter((each) => each !== id) : [...selection, id])

  const head = (
    <>
      <Table.Th w={28} pe={0}>
        <Checkbox
          size="xs"
          aria-label={t('Select all')}
          checked={areAllSelected}
          indeterminate={!areAllSelected && selected.size > 0}
          onChange={() => onSelect(areAllSelected ? [] : users.map(({ id }) => id))}
        />
      </Table.Th>
      <Table.Th>{t('Name')}</Table.Th>
      <Table.Th visibleFrom="lg">{t('E-mail')}</Table.Th>
      <Table.Th visibleFrom="sm">{t('Login')}</Table.Th>
      <Table.Th visibleFrom="sm">{t('Role')}</Table.Th>
      <Table.Th>{t('Status')}</Table.Th>
      <Table.Th visibleFrom="xl">{t('Created')}</Table.Th>
      <Table.Th visibleFrom="sm">{t('Projects')}</Table.Th>
      <Table.Th visibleFrom="sm">{t('MFA')}</Table.Th>
      <Table.Th visibleFrom="xl">{t('Language')}</Table.Th>
      <Table.Th w={40}>
        <VisuallyHidden>{t('Actions')}</VisuallyHidden>
      </Table.Th>
    </>
  )

  return (
    <>
      <FramedTable label={t('Users')} head={head}>
        {waitingFirst.slice(0, shown).map((user) => (
          <UserRow
            key={user.id}
            user={user}
            isSelected={selected.has(user.id)}
            onToggle={() => toggle(user.id)}
          />
        ))}
      </FramedTable>
      {users.length > shown && (
        <Button variant="default" mt="sm" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          {t('Show more ({count} left)', { count: users.length - shown })}
        </Button>
      )}
    </>
  )
}
