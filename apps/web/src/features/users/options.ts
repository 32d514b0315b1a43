import { displayName, ROLE_NAMES, ROLES, type Level, type UserSummary } from '@drydock/contracts'
import { t } from '../../lib/i18n.ts'

export const roleOptions = () => ROLES.map((role) => ({ value: role, label: t(ROLE_NAMES[role]) }))

export const levelOptions = (): { value: Level; label: string }[] => [
  { value: 'OWNER', label: t('Owner') },
  { value: 'EDITOR', label: t('Editor') },
  { value: 'LIMITED', label: t('Assignee') },
  { value: 'READONLY', label: t('Read-only') },
]

export const namedOption = ({ id, name }: { id: string; name: string }) => ({
  value: id,
  label: name,
})

export function userOption(user: UserSummary) {
  const name = displayName(user)
  return { value: user.id, label: name === user.userLogin ? name : `${name} (${user.userLogin})` }
}
