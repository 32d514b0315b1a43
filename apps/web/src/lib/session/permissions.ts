import type { Permission, User } from '@drydock/contracts'

export const hasPermission = ({ permissions }: User, permission: Permission) =>
  permissions.includes('ALL') || permissions.includes(permission)
