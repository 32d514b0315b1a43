import { displayName, LEVELS, ROLE_NAMES, ROLES, type UserSummary } from '@drydock/contracts'
import { t } from '../../lib/i18n.ts'
import { levelLabel } from '../team/index.ts'

export const roleOptions = () => ROLES.map((role) => ({ value: role, label: t(ROLE_NAMES[role]) }))

export const levelOptions = () =>
  LEVELS.map((level) => ({ value: level, label: levelLabel(level) }))

export const namedOption = ({ id, name }: { id: string; name: string }) => ({
  value: id,
  label: name,
})

export function userOption(user: Omit<UserSummary, 'isBot'>) {
  const name = displayName(user)
  return { value: user.id, label: name === user.userLogin ? name : `${name} (${user.userLogin})` }
}
