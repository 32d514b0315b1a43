import { LEVELS, ROLE_NAMES, ROLES } from '@drydock/contracts'
import { t } from '../../../lib/i18n/i18n.ts'
import { levelLabel } from '../../projects/teams/index.ts'

export const roleOptions = () => ROLES.map((role) => ({ value: role, label: t(ROLE_NAMES[role]) }))

export const levelOptions = () =>
  LEVELS.map((level) => ({ value: level, label: levelLabel(level) }))
