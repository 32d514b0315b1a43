import { LEVELS, ROLE_NAMES, ROLES, type Role } from '@drydock/contracts'
import { t } from '../../../lib/i18n/i18n.ts'
import { levelLabel } from '../../projects/teams/index.ts'

export const roleOptions = () => ROLES.map((role) => ({ value: role, label: t(ROLE_NAMES[role]) }))

export const levelOptions = () =>
  LEVELS.map((level) => ({ value: level, label: levelLabel(level) }))

/** The level with which someone of this role joins a project, until another is chosen. */
export const usualLevelOf = (role: Role) =>
  (
    ({
      admin: 'EDITOR',
      editor: 'EDITOR',
      auditor: 'READONLY',
      readonly: 'READONLY',
      guest: 'LIMITED',
    }) as const
  )[role]
