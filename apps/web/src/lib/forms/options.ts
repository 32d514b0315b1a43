// Things as the options of a select.
import { displayName, type UserSummary } from '@drydock/contracts'

export const namedOption = ({ id, name }: { id: string; name: string }) => ({
  value: id,
  label: name,
})

export function userOption(user: Omit<UserSummary, 'isBot'>) {
  const name = displayName(user)
  return { value: user.id, label: name === user.userLogin ? name : `${name} (${user.userLogin})` }
}
