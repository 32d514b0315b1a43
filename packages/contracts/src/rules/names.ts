import type { UserSummary } from '../accounts/schemas/users.ts'

export const displayName = (user: Pick<UserSummary, 'firstName' | 'lastName' | 'userLogin'>) =>
  `${user.firstName} ${user.lastName}`.trim() || user.userLogin
